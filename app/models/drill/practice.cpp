#include "drill/practice.h"

#include "common/words.h"
#include "core/review.h"

namespace hanoi {

Practice::Practice(GameModel& game, const QString& folder) {
    open(folder);
    connect(&game, &Activity::happened, this, [this, &game](const Event& event) { follow(game.game(), event); });
}

void Practice::open(const QString& folder) {
    if (m_file)
        store();
    m_mistakes = m_file.emplace(folder + "/best-move.ini").mistakes;
}

void Practice::store() {
    m_file->set(&PracticeFile::mistakes, m_mistakes);
}

void Practice::follow(const Game& game, const Event& event) {
    if (event.kind == Event::Kind::Won || event.kind == Event::Kind::Replaced)
        store();
    if (event.kind != Event::Kind::Moved || event.by != Mover::Player || !smallEnoughToAsk(game.puzzle()))
        return;
    const Count before = game.cursor() - 1;
    if (wasteOfMove(game, before).value_or(0) > 0)
        addMistake({game.positionAfter(before), game.puzzle().goal, game.puzzle().rules});
}

void Practice::addMistake(const Puzzle& question) {
    constexpr int mostKept = 30;
    m_mistakes.removeAll(Words::text(question));
    m_mistakes << Words::text(question);
    if (m_mistakes.size() > mostKept)
        m_mistakes.removeFirst();
}

std::vector<Puzzle> Practice::mistakes(std::size_t most) const {
    std::vector<Puzzle> questions;
    for (auto text = m_mistakes.rbegin(); text != m_mistakes.rend() && questions.size() < most; ++text) {
        if (const std::optional<Puzzle> question = Words::puzzle(*text); question && onlyBestMove(*question))
            questions.push_back(*question);
    }
    return questions;
}

void Practice::noteAnswer(const Puzzle& question, bool right, bool wasMistake) {
    if (!right)
        addMistake(question);
    else if (wasMistake)
        m_mistakes.removeAll(Words::text(question));
    if (!wasMistake)
        m_file->set(&PracticeFile::skill, skill().after(right).points());
    store();
}

} // namespace hanoi
