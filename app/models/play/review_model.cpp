#include "play/review_model.h"

#include "common/words.h"
#include "core/review.h"

#include <QLocale>

namespace hanoi {
namespace {

/// The plot's resolution, whatever the game's length.
constexpr unsigned plotParts = 100;

/// A larger count does not fit in a row.
constexpr unsigned longestCountedRun = 999'999'999;

/// "65,535", but "1.8×10¹⁹".
QString axisFigure(const Distance& distance) {
    const QString bound = distance.proved ? QString() : QStringLiteral("≤ ");
    if (distance.moves < 1'000'000)
        return bound + Words::number(distance.moves);
    const QStringList parts = QString::number(static_cast<double>(distance.moves), 'e', 1).split(u'e');
    return bound + QLocale().toString(parts[0].toDouble(), 'f', 1) + u'×' + Words::power(10, parts[1].toInt());
}

} // namespace

ReviewModel::ReviewModel(GameModel& game) : RowsModel({"number", "move", "verdict", "mistake"}), m_game(game) {
    connect(&game, &Activity::happened, this, [this](const Event& event) {
        if (event.isMove() || event.kind == Event::Kind::Replaced)
            judgeAgain();
        else if (event.changesPosition())
            emit changed();
    });
    connect(game.search(), &RouteSearch::found, this, &ReviewModel::judgeAgain);
}

void ReviewModel::judgeAgain() {
    m_samples.clear();
    refresh();
    emit changed();
}

QVariantList ReviewModel::row(int index) const {
    const auto place = static_cast<std::size_t>(index);
    const Turn& turn = game().turns()[place];
    const Count start = game().startOf(place);
    if (turn.by == Mover::Solver && !turn.searched) {
        const Count moves = turn.end - start;
        return {Words::number(start + 1),
                moves > longestCountedRun ? tr("A long run of the solver")
                                          : tr("%1 by the solver").arg(Words::moves(moves)),
                QString(), false};
    }
    const Move move = moveBetween(game().positionBefore(place), turn.after);
    // A move gets no verdict unless the distances before and after it are proved.
    const std::optional<Count> waste = wasteOfMove(game(), start);
    const bool mistake = waste.value_or(0) > 0;
    QString verdict;
    if (turn.by == Mover::Solver)
        verdict = tr("by the solver");
    else if (waste)
        verdict = mistake ? tr("wastes %1").arg(Words::number(*waste)) : tr("best");
    return {Words::number(turn.end),
            tr("Disk %1, %2 → %3").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to)), verdict, mistake};
}

int ReviewModel::currentRow() const {
    return game().cursor() == 0 ? -1 : static_cast<int>(game().turnAfter(game().cursor() - 1));
}

QString ReviewModel::summary() const {
    if (!m_game.begun())
        return {};
    if (!judged())
        return tr("Best route not proved");
    const Count waste = wasteAfter(game(), game().length());
    // A list that broke a rule or stopped short earns no praise for the moves before that.
    const bool faultyList = m_game.verdict() ? m_game.verdict()->message.tone == MessageLine::Trouble
                                             : game().help().moveList && !game().finished();
    if (waste == 0 && faultyList)
        return {};
    return waste == 0 ? tr("Every move was best")
                      : tr("%1 wasted", nullptr, Words::plural(waste)).arg(Words::number(waste));
}

bool ReviewModel::judged() const {
    return wasteIsKnown(game(), game().length());
}

bool ReviewModel::perfect() const {
    return judged() && wasteAfter(game(), game().length()) == 0;
}

bool ReviewModel::hasMistake() const {
    return firstMistake(game()).has_value();
}

const std::vector<ReviewModel::Sample>& ReviewModel::samples() const {
    if (m_samples.empty()) {
        Replay replay(game());
        const auto add = [&](const Count& moves, bool mistake) {
            m_samples.push_back({moves, replay.after(moves).toGo, mistake});
        };
        for (unsigned part = 0; part <= plotParts; ++part)
            add(game().length() * part / plotParts, false);
        for (const Count& moves : mistakes(game(), plotParts))
            add(moves, true);
        std::ranges::sort(m_samples, {}, &Sample::moves);
        // The game's own next moves are a route too, and often a far shorter one than an unproved guess.
        for (auto later = m_samples.rbegin(), sample = later + 1; sample != m_samples.rend(); later = sample++)
            sample->toGo.moves = std::min<Count>(sample->toGo.moves, later->moves - sample->moves + later->toGo.moves);
    }
    return m_samples;
}

std::pair<Distance, Distance> ReviewModel::range() const {
    const auto [least, most] =
        std::ranges::minmax_element(samples(), {}, [](const Sample& sample) { return sample.toGo.moves; });
    return {least->toGo.moves == most->toGo.moves ? Distance{} : least->toGo, most->toGo};
}

Figure ReviewModel::marks() const {
    Figure figure;
    for (const QPointF& dot : plot().dots)
        figure.dots << QPointF(dot.x(), 0.5);
    return figure;
}

Figure ReviewModel::plot() const {
    const auto [least, most] = range();
    Figure figure{{QPolygonF()}, {}};
    for (const Sample& sample : samples()) {
        const QPointF point(fractionOf(sample.moves, game().length()),
                            fractionOf(most.moves - sample.toGo.moves, most.moves - least.moves));
        figure.lines[0] << point;
        if (sample.mistake)
            figure.dots << point;
    }
    return figure;
}

QString ReviewModel::highest() const {
    return axisFigure(range().second);
}

QString ReviewModel::lowest() const {
    return axisFigure(range().first);
}

QString ReviewModel::spread() const {
    const auto [least, most] = range();
    return axisFigure({most.moves - least.moves});
}

QString ReviewModel::length() const {
    return axisFigure({game().length()});
}

void ReviewModel::goAfter(int row) {
    m_game.seek(game().startOf(static_cast<std::size_t>(std::clamp(row + 1, 0, available()))));
}

} // namespace hanoi
