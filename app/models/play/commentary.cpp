#include "play/commentary.h"

#include "play/play_words.h"

namespace hanoi {

Message Commentary::message(const Event& lastChange) const {
    if (const std::optional<GameModel::Verdict>& verdict = m_game.verdict())
        return verdict->message;
    if (game().solved())
        return m_outcome.message();
    if (game().cursor() == 0)
        return opening();
    if (lastChange.kind == Event::Kind::Replaced)
        return {MessageLine::Plain, tr("Your game is as you left it."), PlayWords::goal(game().puzzle())};
    if (game().turns()[game().turnAfter(game().cursor() - 1)].by == Mover::Solver)
        return solverAtWork();
    if (lastChange.kind == Event::Kind::Jumped) {
        const QString last = PlayWords::moved(game().moveAfter(game().cursor() - 1));
        return {MessageLine::Plain, tr("After move %1: %2").arg(Words::number(game().cursor()), last),
                PlayWords::goal(game().puzzle())};
    }
    return towerOnWrongRod().value_or(afterMove());
}

bool Commentary::teaching() const {
    return m_outcome.isNewcomer() && m_game.rated() && game().puzzle() == Puzzle::classic(3);
}

Message Commentary::opening() const {
    if (teaching())
        return {MessageLine::Advice, tr("Drag the top disk to another rod."),
                tr("The whole tower has to end up on C.")};
    const QString idea = m_outcome.introduction();
    return {MessageLine::Plain, PlayWords::goal(game().puzzle()),
            idea.isEmpty() ? PlayWords::rules(game().puzzle().rules) : idea};
}

Message Commentary::holding(int disk) const {
    const QString held = tr("Holding disk %1.").arg(disk);
    if (teaching() && game().cursor() == 0)
        return {MessageLine::Advice, tr("Now put it on another rod."), held};
    return {MessageLine::Plain, held, tr("Choose the rod to put it on.")};
}

Message Commentary::afterMove() const {
    const QString moved = PlayWords::moved(game().moveAfter(game().cursor() - 1));
    const QStringList prompts{tr("Good. A big disk never goes on a smaller one."), tr("Now free the biggest disk."),
                              tr("If you get stuck, press Nudge.")};
    if (teaching() && game().cursor() <= prompts.size())
        return {MessageLine::Advice, prompts[static_cast<int>(game().cursor()) - 1], moved};
    return {MessageLine::Plain, moved, PlayWords::goal(game().puzzle())};
}

Message Commentary::solverAtWork() const {
    const bool skipping = m_playback.skipping();
    return {MessageLine::Plain,
            skipping ? tr("Skipping ahead.") : PlayWords::moved(game().moveAfter(game().cursor() - 1)),
            skipping ? tr("The smallest disks travel as one.") : tr("Pick up a disk to take over."),
            {{tr("Back"), [this] { m_game.undo(); }},
             {tr("Step"), [this] { m_solver.step(); }},
             {tr("Skip to the end"), [this] { m_solver.skipToEnd(); }}}};
}

std::optional<Message> Commentary::towerOnWrongRod() const {
    const Puzzle& puzzle = game().puzzle();
    const std::optional<Rod> built = game().position().towerRod();
    const std::optional<Rod> wanted = puzzle.goal.towerRod();
    if (!built || !wanted || puzzle.disks() == 1 || game().position() == puzzle.start)
        return std::nullopt;
    // Between neighbours only, the best route itself builds the tower on the middle rod.
    const Route best = m_game.solver().route(puzzle.start);
    const Count left = game().movesLeft().moves;
    if (best.length() == 0 || (left <= best.length() && best.positionAfter(best.length() - left) == game().position()))
        return std::nullopt;
    const Move first = best.moveAfter(0);
    return Message{MessageLine::Advice,
                   tr("Right method, but the tower belongs on %1.").arg(Words::rod(*wanted)),
                   tr("Next time, start with disk %1 to %2.").arg(first.disk).arg(Words::rod(first.to)),
                   {{tr("Try again"), [this] { m_game.restart(); }, true}}};
}

Marks Commentary::marks() const {
    constexpr int mostGhosts = 12;
    const Puzzle& puzzle = game().puzzle();
    const bool fresh = game().cursor() == 0;
    if (!puzzle.start.towerRod() || !puzzle.goal.towerRod() || puzzle.disks() > mostGhosts || !(fresh || teaching()))
        return {};
    return {.ghosts = smallest(puzzle.disks()), .ghostPlaces = puzzle.goal, .ringed = fresh && teaching() ? 1 : 0};
}

bool Commentary::goingInCircles() const {
    constexpr std::size_t remembered = 14;
    constexpr int returnsAllowed = 2;
    const std::size_t last = game().turnAfter(game().cursor());
    std::vector<Position> seen;
    int returns = 0;
    bool returned = false;
    for (std::size_t turn = last - std::min(last, remembered); turn <= last; ++turn) {
        returned = std::ranges::find(seen, game().positionBefore(turn)) != seen.end();
        returns += returned ? 1 : 0;
        seen.push_back(game().positionBefore(turn));
    }
    return returned && returns > returnsAllowed;
}

} // namespace hanoi
