#include "drill/drill.h"

#include "core/solvers/solvers.h"
#include "journey/journey.h"
#include "play/play_words.h"

namespace hanoi {

using namespace std::chrono_literals;
using Kind = Event::Kind;

namespace {

/// Every third position is one of the player's own mistakes, while there are any.
constexpr int mistakeEvery = 3;

} // namespace

Drill::Drill(GameModel& game, Journey& journey)
    : Activity(QStringLiteral("drill")), m_game(game), m_practice(game, journey.players()->folder()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(1100ms);
    connect(&m_pause, &QTimer::timeout, this, &Drill::next);
    connect(journey.players(), &Players::switched, this, [this, players = journey.players()] {
        m_practice.open(players->folder());
        beginRun();
    });
    connect(this, &Activity::happened, this, [this](const Event& event) {
        // A move that breaks the rules is not an answer.
        if (asking() && event.kind == Kind::Refused)
            line()->show(PlayWords::refusal(event.refusal, m_question.rules));
        else if (asking() && event.kind == Kind::Lifted)
            showQuestion();
    });
}

void Drill::open() {
    // A run with no answers begins again, so as to take in the latest mistakes.
    if (over() || m_answers.isEmpty())
        beginRun();
    bringForward();
}

void Drill::start(const Puzzle& puzzle) {
    m_game.start(puzzle);
    m_game.bringForward();
}

void Drill::beginRun() {
    m_answers.clear();
    m_asked.clear();
    m_mistakesToAsk = m_practice.mistakes(runLength / mistakeEvery);
    m_levelAtStart = level();
    ask();
}

void Drill::ask() {
    m_pause.stop();
    m_explanation.end();
    m_phase = Phase::Asking;
    m_isMistake = number() % mistakeEvery == 0 && !m_mistakesToAsk.empty();
    if (m_isMistake) {
        m_question = m_mistakesToAsk.back();
        m_mistakesToAsk.pop_back();
    } else {
        // The lowest level has only a few questions, so a repeat is avoided but not ruled out.
        int tries = 20;
        do
            m_question = m_practice.skill().question(m_random);
        while (--tries > 0 && std::ranges::count(m_asked, m_question) > 0);
    }
    m_asked.push_back(m_question);
    board()->show(m_question.start, m_question.rules);
    showQuestion();
    report({Kind::Replaced});
}

void Drill::showQuestion() {
    line()->show({MessageLine::Plain,
                  m_isMistake ? tr("This one caught you out before. Which move is best?") : tr("Which move is best?"),
                  PlayWords::goal(m_question)});
}

void Drill::propose(const Move& move) {
    if (!takesMoves()) {
        board()->putBack();
        return;
    }
    const bool right = move == onlyBestMove(m_question);
    const bool firstTry = asking();
    if (firstTry)
        noteAnswer(right);
    if (!right) {
        explain(tr("There is a better move."));
        return;
    }
    m_phase = Phase::Answered;
    m_explanation.end();
    m_pause.start();
    board()->show(m_question.start.after(move), m_question.rules);
    line()->show(
        {MessageLine::Success, firstTry ? tr("Right!") : tr("That's the one."), PlayWords::moved(move), {onward()}});
    report({Kind::Moved, move.disk});
}

void Drill::giveUp() {
    if (asking()) {
        noteAnswer(false);
        explain(tr("Here is how to find it."));
    } else {
        m_explanation.next();
    }
}

void Drill::noteAnswer(bool right) {
    m_answers << right;
    m_practice.noteAnswer(m_question, right, m_isMistake);
}

void Drill::explain(const QString& verdict) {
    const std::optional<Hint> hint = solverFor(m_question)->hint(m_question.start);
    if (!hint)
        return;
    m_phase = Phase::Explaining;
    board()->show(m_question.start, m_question.rules);
    m_explanation.begin(*hint, onward(), verdict);
    report({Kind::Hinted, hint->move().disk});
}

MessageLine::Offer Drill::onward() {
    return {m_answers.size() < runLength ? tr("Next position") : tr("See the score"), [this] { next(); }, true};
}

void Drill::next() {
    if (asking() || over())
        return;
    if (m_answers.size() < runLength)
        ask();
    else
        finishRun();
}

void Drill::finishRun() {
    m_pause.stop();
    m_explanation.end();
    m_phase = Phase::Over;
    const bool perfect = score() == runLength;
    QStringList news;
    if (level() > m_levelAtStart)
        news << tr("You have climbed to level %1.").arg(level());
    if (!perfect)
        news << tr("Those that you missed will come back.");
    board()->mark({});
    line()->show({MessageLine::Success,
                  perfect ? tr("Every one right!") : tr("%1 right out of %2.").arg(score()).arg(runLength),
                  news.join(u' '),
                  {{tr("Another run"), [this] { beginRun(); }, true}}});
    report({perfect ? Kind::Won : Kind::Jumped});
}

QString Drill::goal() const {
    return Words::text(m_question.goal);
}

int Drill::goalRod() const {
    const std::optional<Rod> rod = m_question.goal.towerRod();
    return rod ? static_cast<int>(*rod) : -1;
}

} // namespace hanoi
