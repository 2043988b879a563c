// What the lesson teaches. How it is stepped through is in lesson_stepping.cpp.
#include "learn/lesson_model.h"

#include "common/words.h"
#include "core/lessons/plan.h"

namespace hanoi {

LessonModel::LessonModel(Playback& playback, LearnSettings& settings)
    : Activity(QStringLiteral("learn")), m_playback(playback), m_settings(settings) {
    const QString stored = settings.lessonPlace;
    restore(stored);
    if (stored.isEmpty())
        forgetPlace();
    connect(&settings, &LearnSettings::languageChanged, this, [this] {
        if (!showsProgram()) {
            m_walkthrough.listing = Listing(*m_walkthrough.method, choice(m_settings.language, Language::Java));
            show(step(), m_view, m_page);
        }
    });
}

const Puzzle& LessonModel::puzzle() const {
    // A goal that is not a tower is kept, so that Set up and Copy give it back.
    return !showsProgram() && m_asked.rules.isClassic() ? m_asked : m_walkthrough.puzzle;
}

void LessonModel::load(const Puzzle& puzzle, Method wanted) {
    m_asked = puzzle;
    replace(Walkthrough::builtIn(wanted, m_asked, choice(m_settings.language, Language::Java)));
}

void LessonModel::replace(Walkthrough walkthrough) {
    m_walkthrough = std::move(walkthrough);
    m_replaced = true;
    m_guided = false;
    m_score = {};
    m_leaps.clear();
}

void LessonModel::remember() {
    m_earlier << m_place;
    m_later.clear();
}

void LessonModel::teach(const Puzzle& puzzle, Method wanted) {
    remember();
    load(puzzle, wanted);
    seek(0);
}

void LessonModel::start(const Puzzle& puzzle) {
    if (showsProgram())
        emit programPuzzleWanted(puzzle);
    else
        teach(puzzle, methodToKeep());
}

void LessonModel::begin(const Puzzle& puzzle) {
    load(puzzle, methodToKeep());
    seek(0);
}

Method LessonModel::methodToKeep() const {
    // AnyPosition is kept only if it was a choice.
    return puzzle().start.towerRod() ? m_walkthrough.method.value_or(Method::Recursive) : Method::Recursive;
}

void LessonModel::suggest(const Puzzle& puzzle) {
    const bool newRules = std::exchange(m_suggestedRules, puzzle.rules) != puzzle.rules;
    if (showsProgram() || guided())
        return;
    if (m_settings.lessonPlace.isEmpty()) {
        begin(puzzle);
        forgetPlace();
    } else if (newRules && puzzle.rules != m_asked.rules) {
        start(puzzle);
    }
}

void LessonModel::revisit(QStringList& from, QStringList& to) {
    if (!from.isEmpty()) {
        to << m_place;
        restore(from.takeLast());
    }
}

void LessonModel::restore(const QString& place) {
    const QStringList parts = place.split(u'/');
    load(Words::puzzle(parts.value(0)).value_or(m_asked), choice(parts.value(1).toInt(), Method::FourRods));
    seek(parseCount(parts.value(2).toStdString()).value_or(0));
}

void LessonModel::setAlgorithm(int index) {
    const Method wanted = choice(index, Method::FourRods);
    if (wanted == m_walkthrough.method)
        return;
    if (showsProgram() || planFor(puzzle(), wanted).method != wanted) {
        teach(Puzzle::towers(disks(), rulesOf(wanted)), wanted);
        return;
    }
    // The methods for one puzzle make the same moves, so the place is kept.
    const Count moves = m_scene.step.moves;
    const bool ended = atEnd();
    load(Puzzle(puzzle()), wanted);
    seek(ended ? trace().lastStep() : trace().stepOfMove(moves));
}

void LessonModel::showProgram(Walkthrough program, const Count& step) {
    if (!program.trace)
        program.trace = idleTrace(program.puzzle.start);
    program.method.reset();
    replace(std::move(program));
    m_view.predicting = false;
    seek(step);
}

void LessonModel::leaveProgram() {
    if (showsProgram())
        restore(m_place);
}

void LessonModel::showPage(const Page& page) {
    if (!m_guided)
        remember();
    if (!m_guided || page.puzzle != puzzle())
        load(page.puzzle, Method::Recursive);
    m_guided = true;
    m_view.predicting = false;
    m_playback.pause();
    m_leaps.clear();
    show(page.cue.stepIn(trace()), {.leapt = page.cue.leap}, page);
}

void LessonModel::leaveGuide() {
    m_guided = false;
    show(step(), m_view);
}

void LessonModel::show(const Count& step, Viewpoint view, std::optional<Page> page) {
    const Count movesBefore = m_scene.step.moves;
    view.predicting = m_view.predicting;
    m_view = view;
    m_page = std::move(page);
    m_scene = sceneAt(m_walkthrough, std::min(step, trace().lastStep()), m_view);
    const Trace::Step& now = m_scene.step;
    board()->show(now.position, m_walkthrough.puzzle.rules);
    if (m_page) {
        m_page->drawOn(m_scene);
        board()->mark(m_page->chalk.marks);
    }
    if (!showsProgram()) {
        m_place =
            QStringLiteral("%1/%2/%3").arg(Words::text(m_asked)).arg(algorithm()).arg(decimal(now.number).c_str());
        m_settings.set(&LearnSettings::lessonPlace, m_place);
    }
    if (std::exchange(m_replaced, false))
        report({Event::Kind::Replaced});
    else if (now.moves == movesBefore + 1)
        report({Event::Kind::Moved, trace().at(trace().stepOfMove(now.moves)).move->disk, Mover::Solver});
    else
        report({Event::Kind::Jumped});
}

} // namespace hanoi
