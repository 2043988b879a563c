#include "learn/lesson_model.h"

#include "common/words.h"

#include <QRegularExpression>

namespace hanoi {
namespace {

/// The goal's rod, or that of its largest disk; but never one where there would be nothing to do.
Rod targetOf(const Puzzle& puzzle) {
    const Rod rod = puzzle.goal.rodOf(puzzle.disks());
    if (puzzle.goal.towerRod() || puzzle.start.towerRod() != rod)
        return rod;
    return rod == Rod::C ? Rod::A : Rod::C;
}

std::optional<Count> countFrom(const QString& digits) {
    static const QRegularExpression decimal(QStringLiteral("^0*([0-9]{1,38})$"));
    const QRegularExpressionMatch match = decimal.match(digits);
    return match.hasMatch() ? std::optional{Count(match.captured(1).toStdString())} : std::nullopt;
}

} // namespace

LessonModel::LessonModel(Playback& playback, LearnSettings& settings)
    : Activity(QStringLiteral("learn")), m_playback(playback), m_settings(settings), m_moment(m_lesson.at(0)) {
    board()->show(m_moment.position);
    restorePlace(settings.lessonPlace);
}

QString LessonModel::place() const {
    return QStringLiteral("%1/%2/%3").arg(puzzleText()).arg(algorithm()).arg(decimal(m_step).c_str());
}

void LessonModel::restorePlace(const QString& place) {
    const QStringList parts = place.split(u'/');
    if (const std::optional<Puzzle> puzzle = Words::puzzle(parts.value(0))) {
        begin(*puzzle, choice(parts.value(1).toInt(), Algorithm::Iterative));
        seek(countFrom(parts.value(2)).value_or(0));
    }
}

void LessonModel::show(const Count& step, bool asking, std::optional<Move> guess) {
    const Moment before = m_moment;
    m_step = std::min(step, m_lesson.lastStep());
    m_moment = m_lesson.at(m_step);
    m_shownFrame = 0;
    if (asking)
        m_moment.position = m_lesson.solution().positionAfter(--m_moment.moves);
    if (m_prediction) {
        m_prediction->asking = asking;
        m_prediction->guess = guess;
    }
    board()->show(m_moment.position);
    m_settings.set(&LearnSettings::lessonPlace, place());
    const bool oneMove = m_moment.moves == before.moves + 1;
    report(oneMove ? Event{Event::Kind::Moved, moveBetween(before.position, m_moment.position).disk, Mover::Solver}
                   : Event{Event::Kind::Jumped});
}

void LessonModel::begin(const Puzzle& puzzle, Algorithm algorithm) {
    m_puzzle = puzzle;
    m_lesson = Lesson(algorithm, puzzle.start, targetOf(puzzle));
    if (m_prediction)
        m_prediction = Prediction{};
    seek(0);
}

void LessonModel::teach(const Puzzle& puzzle, Algorithm algorithm) {
    m_earlier << place();
    m_later.clear();
    begin(puzzle, algorithm);
}

Algorithm LessonModel::algorithmToKeep() const {
    // AnyPosition is kept only if it was a choice.
    return m_puzzle.start.towerRod() ? m_lesson.algorithm() : Algorithm::Recursive;
}

void LessonModel::revisit(QStringList& from, QStringList& to) {
    if (!from.isEmpty()) {
        to << place();
        restorePlace(from.takeLast());
    }
}

void LessonModel::suggest(const Puzzle& puzzle) {
    if (m_settings.lessonPlace.isEmpty()) {
        begin(puzzle);
        forgetPlace();
    }
}

void LessonModel::setAlgorithm(int index) {
    const Algorithm wanted = choice(index, Algorithm::Iterative);
    if (wanted == m_lesson.algorithm())
        return;
    const Lesson other(wanted, m_puzzle.start, targetOf(m_puzzle));
    if (other.algorithm() != wanted) {
        teach(Puzzle::classic(disks()), wanted);
        return;
    }
    const Count place = atEnd() ? other.lastStep() : other.stepOfMove(m_moment.moves);
    m_lesson = other;
    seek(place);
}

void LessonModel::seek(const Count& step) {
    m_playback.pause();
    m_leapOrigins.clear();
    show(step);
}

void LessonModel::advanceTo(const Count& step) {
    if (asking()) {
        seek(m_step);
    } else if (m_prediction && m_lesson.at(step).moves > m_moment.moves) {
        m_playback.pause();
        m_leapOrigins.clear();
        show(m_lesson.stepOfMove(m_moment.moves + 1), true);
    } else {
        seek(step);
    }
}

void LessonModel::leapTo(const Count& step) {
    m_playback.pause();
    if (step != m_step)
        m_leapOrigins.push_back(m_step);
    show(step);
}

Stride LessonModel::stride() const {
    return choice(m_settings.stride, Stride::Move);
}

void LessonModel::forward() {
    advanceTo(m_lesson.next(m_step, stride()));
}

void LessonModel::back() {
    if (m_leapOrigins.empty()) {
        seek(m_lesson.previous(m_step, stride()));
        return;
    }
    const Count origin = m_leapOrigins.back();
    m_leapOrigins.pop_back();
    show(origin);
}

void LessonModel::scrub(qreal fraction) {
    const std::uint64_t moves = m_lesson.solution().length();
    const Count move = shareOf(Count{moves} + 1, fraction);
    seek(move > moves ? m_lesson.lastStep() : m_lesson.stepOfMove(static_cast<std::uint64_t>(move)));
}

qreal LessonModel::progress() const {
    if (atStart() || atEnd())
        return atStart() ? 0 : 1;
    const bool betweenMoves = !isMoving(m_moment.line) || asking();
    return fractionOf((2 * Count{m_moment.moves}) + (betweenMoves ? 1 : 0),
                      2 * (Count{m_lesson.solution().length()} + 1));
}

void LessonModel::togglePlaying() {
    if (m_playback.running()) {
        m_playback.pause();
        return;
    }
    if (atEnd())
        seek(0);
    m_leapOrigins.clear();
    m_playback.start(disks(), [this](int bundle) {
        const Solution& solution = m_lesson.solution();
        Count step = bundle > 1 ? m_lesson.stepOfMove(solution.leapAfter(m_moment.moves, bundle))
                                : m_lesson.next(m_step, stride());
        if (step <= m_step)
            step = m_lesson.lastStep();
        if (asking())
            show(m_step);
        else if (m_prediction && m_lesson.at(step).moves > m_moment.moves)
            advanceTo(step);
        else
            show(step);
        return !atEnd();
    });
}

QString LessonModel::goToMove(const QString& number) {
    static const QRegularExpression grouping(QStringLiteral(R"([\s,.'_](?=[0-9]{3}))"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    const std::optional<Count> move = countFrom(number.trimmed().remove(grouping));
    if (!move || *move > m_lesson.solution().length())
        return tr("Type a whole number from 0 to %1.").arg(Words::number(m_lesson.solution().length()));
    seek(m_lesson.stepOfMove(static_cast<std::uint64_t>(*move)));
    return {};
}

void LessonModel::setPredicting(bool predicting) {
    m_playback.pause();
    m_prediction = predicting ? std::optional{Prediction{}} : std::nullopt;
    show(m_step);
}

void LessonModel::propose(const Move& guess) {
    if (!m_prediction || m_moment.moves == m_lesson.solution().length()) {
        board()->putBack();
        return;
    }
    if (m_prediction->answered.insert(m_moment.moves).second && guess == m_lesson.solution().moveAfter(m_moment.moves))
        ++m_prediction->right;
    m_leapOrigins.clear();
    show(m_lesson.stepOfMove(m_moment.moves + 1), false, guess);
}

bool LessonModel::leaptOverCall() const {
    return m_moment.line == Line::Return && !m_leapOrigins.empty() &&
           m_leapOrigins.back() < m_moment.stack.back().call.firstStep;
}

std::optional<Call> LessonModel::shownCall() const {
    if (m_moment.stack.empty())
        return std::nullopt;
    return m_moment.stack.rbegin()[m_shownFrame].call;
}

void LessonModel::showFrame(int frame) {
    if (frame >= 0 && frame < std::ssize(m_moment.stack)) {
        m_playback.pause();
        m_shownFrame = frame;
        emit changed();
    }
}

} // namespace hanoi
