#include "app.h"

#include "common/words.h"
#include "drill/drill.h"
#include "files/documents.h"
#include "journey/journey.h"
#include "lists/lists.h"
#include "map/map_model.h"
#include "paper/paper.h"
#include "play/play.h"
#include "program/program.h"
#include "sound/sound.h"
#include "speech/speech.h"

namespace hanoi {

/// Each model is given the ones that it needs, so none knows of those that come after it.
struct App::Parts {
    Places places;
    Preferences& preferences;
    Playback& playback;
    Desk& desk;

    GameModel game{playback, places.settingsFile};
    GameKeeper keeper{places.dataFolder, game};
    Journey journey{places, game, keeper, desk};
    Play play{game, playback, journey};
    Drill drill{game, journey};
    Learn learn{places, playback};
    Program program{places, learn, desk};
    Lists lists{game, *play.solver(), desk};
    Documents documents{game, {lists, program, journey}, preferences, desk};
    MapModel map{game, *learn.lesson()};

    Stage stage{playback, {&game, learn.lesson(), &drill}};
    Paper paper{stage, learn, map, desk};
    Sound sound{stage, playback, preferences};
    Speech speech{stage, playback, *desk.notice()};
};

App::App(const QString& dataFolder, const QString& settingsFile)
    : m_preferences(settingsFile), m_parts(new Parts{{dataFolder, settingsFile}, m_preferences, m_playback, m_desk}) {
    connect(&m_parts->keeper, &GameKeeper::failed, &m_desk, &Desk::complain);
    connect(documents(), &Documents::puzzlePasted, this, &App::start);
    connect(&m_parts->stage, &Stage::wanted, this, &App::boardNeeded);
    connect(&m_parts->stage, &Stage::switched, this, [this] {
        if (LessonModel* lesson = learn()->lesson(); activity() == lesson)
            lesson->suggest(game()->puzzle());
        map()->show(*activity());
        emit activityChanged();
        noteLessonAsHelp();
    });
    connect(learn()->lesson(), &Activity::happened, this, &App::noteLessonAsHelp);
}

App::~App() {
    // This stops the clock, so that the last autosave has the whole time.
    game()->clock()->setProperty("inSight", false);
}

void App::launch(const Launch& request) {
    m_parts->keeper.resume();
    // A lesson's puzzle does not displace a game that is under way.
    if (request.puzzle && request.file.isEmpty() && !(request.learn && game()->begun())) {
        if (game()->canUndo() || game()->begun())
            game()->start(*request.puzzle);
        else
            game()->restore({Game(*request.puzzle)});
    }
    if (request.daily)
        m_parts->journey.startDaily(*request.daily);
    else if (!request.puzzle)
        m_parts->journey.welcome();
    LessonModel* lesson = learn()->lesson();
    if (request.puzzle && request.learn) {
        // The lesson first catches up with the game's rules, or those would displace its puzzle as it comes forward.
        lesson->suggest(game()->puzzle());
        lesson->begin(*request.puzzle);
    } else if (request.puzzle) {
        lesson->forgetPlace();
    }
    if (request.learn)
        lesson->bringForward();
    if (!request.file.isEmpty())
        documents()->openFile(request.file, request.puzzle);
}

void App::start(const Puzzle& puzzle) {
    activity()->start(puzzle);
    emit boardNeeded();
}

void App::startPuzzle(const QString& text) {
    if (const std::optional<Puzzle> puzzle = Words::puzzle(text))
        start(*puzzle);
}

void App::startTower(int disks) {
    if (disks >= 1 && disks <= maxDisks)
        start(Puzzle::towers(disks, activity()->puzzle().rules));
}

void App::scramble() {
    if (activity() == learn()->lesson()) {
        // A lesson always gathers a tower.
        start(game()->scrambled(activity()->puzzle(), GoalKind::Tower));
    } else {
        game()->scramble();
        game()->bringForward();
    }
}

void App::noteLessonAsHelp() {
    const Puzzle& taught = learn()->lesson()->puzzle();
    const Puzzle& played = game()->puzzle();
    const bool sameGame = taught.goal == played.goal && taught.rules == played.rules &&
                          (taught.start == played.start || taught.start == game()->game().position());
    if (activity() == learn()->lesson() && sameGame && !game()->solved())
        game()->noteHelp(&HelpUsed::lesson);
}

void App::explainFromHere() {
    learn()->lesson()->bringForward();
    learn()->lesson()->teach({game()->game().position(), game()->puzzle().goal, game()->puzzle().rules},
                             Algorithm::AnyPosition);
}

Activity* App::activity() {
    return m_parts->stage.current();
}

MapModel* App::map() {
    return &m_parts->map;
}

Documents* App::documents() {
    return &m_parts->documents;
}

GameModel* App::game() {
    return &m_parts->game;
}

Paper* App::paper() {
    return &m_parts->paper;
}

Learn* App::learn() {
    return &m_parts->learn;
}

} // namespace hanoi
