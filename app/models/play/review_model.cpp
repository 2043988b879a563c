#include "play/review_model.h"

#include "common/words.h"
#include "core/review.h"
#include "core/solver.h"

namespace hanoi {
namespace {

/// The plot's resolution, whatever the game's length.
constexpr unsigned plotParts = 100;

/// A larger count does not fit in a row.
constexpr unsigned longestCountedRun = 999'999'999;

} // namespace

ReviewModel::ReviewModel(GameModel& game) : RowsModel({"number", "move", "verdict", "mistake"}), m_game(game) {
    connect(&game, &Activity::happened, this, [this](const Event& event) {
        if (event.isMove() || event.kind == Event::Kind::Replaced) {
            m_samples.clear();
            refresh();
        }
        if (event.changesPosition())
            emit changed();
    });
}

QVariantList ReviewModel::row(int index) const {
    const auto place = static_cast<std::size_t>(index);
    const Turn& turn = game().turns()[place];
    const Count start = game().startOf(place);
    if (turn.by == Mover::Solver) {
        const Count moves = turn.end - start;
        return {Words::number(start + 1),
                moves > longestCountedRun ? tr("A long run of the solver")
                                          : tr("%1 by the solver").arg(Words::moves(moves)),
                QString(), false};
    }
    const Move move = moveBetween(game().positionBefore(place), turn.after);
    const int waste = wasteOf(game().positionBefore(place), turn.after, game().puzzle().goal);
    return {Words::number(turn.end),
            tr("Disk %1, %2 → %3").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to)),
            waste == 0 ? tr("best") : tr("wastes %1").arg(waste), waste > 0};
}

int ReviewModel::currentRow() const {
    return game().cursor() == 0 ? -1 : static_cast<int>(game().turnAfter(game().cursor() - 1));
}

QString ReviewModel::summary() const {
    if (!m_game.begun())
        return {};
    const Count waste = wasteAfter(game(), game().length());
    // A list that broke a rule or stopped short earns no praise for the moves before that.
    const bool faultyList = m_game.verdict() ? m_game.verdict()->message.tone == MessageLine::Trouble
                                             : game().help().moveList && !game().finished();
    if (waste == 0 && faultyList)
        return {};
    return waste == 0 ? tr("Every move was best")
                      : tr("%1 wasted", nullptr, Words::plural(waste)).arg(Words::number(waste));
}

bool ReviewModel::hasMistake() const {
    return wasteAfter(game(), game().length()) > 0;
}

const std::vector<ReviewModel::Sample>& ReviewModel::samples() const {
    if (m_samples.empty()) {
        const auto add = [this](const Count& moves, bool mistake) {
            m_samples.push_back({moves, distance(game().positionAfter(moves), game().puzzle().goal), mistake});
        };
        for (unsigned part = 0; part <= plotParts; ++part)
            add(game().length() * part / plotParts, false);
        for (const Count& moves : mistakes(game(), plotParts))
            add(moves, true);
        std::ranges::sort(m_samples, {}, &Sample::moves);
    }
    return m_samples;
}

std::pair<std::uint64_t, std::uint64_t> ReviewModel::range() const {
    const auto [least, most] = std::ranges::minmax_element(samples(), {}, &Sample::toGo);
    return {least->toGo == most->toGo ? 0 : least->toGo, most->toGo};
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
        const QPointF point(fractionOf(sample.moves, game().length()), fractionOf(most - sample.toGo, most - least));
        figure.lines[0] << point;
        if (sample.mistake)
            figure.dots << point;
    }
    return figure;
}

QString ReviewModel::highest() const {
    return Words::number(range().second);
}

QString ReviewModel::lowest() const {
    return Words::number(range().first);
}

void ReviewModel::goAfter(int row) {
    m_game.seek(game().startOf(static_cast<std::size_t>(std::clamp(row + 1, 0, available()))));
}

} // namespace hanoi
