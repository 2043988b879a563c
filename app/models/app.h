#pragma once

#include "common/desk.h"
#include "common/places.h"
#include "common/singleton.h"
#include "common/stage.h"

#include <QDate>

Q_MOC_INCLUDE("files/documents.h")
Q_MOC_INCLUDE("map/map_model.h")

namespace hanoi {

class Documents;
class GameModel;
class Learn;
class MapModel;
class Paper;

/// Makes the models and joins them up. Puzzles that the user chooses go to the activity that is showing.
class App : public QObject, public Singleton<App> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::Activity* activity READ activity NOTIFY activityChanged)
    Q_PROPERTY(hanoi::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(hanoi::MessageLine* notice READ notice CONSTANT)
    Q_PROPERTY(hanoi::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(hanoi::MapModel* map READ map CONSTANT)
    Q_PROPERTY(hanoi::Documents* documents READ documents CONSTANT)

public:
    /// What the program was started with.
    struct Launch {
        std::optional<Puzzle> puzzle;
        bool learn = false;
        QString file;
        std::optional<QDate> daily{};
    };

    App(const QString& dataFolder, const QString& settingsFile);
    ~App() override;

    /// Resumes the last game, then does as asked.
    void launch(const Launch& request);

    /// These ignore text and numbers that make no puzzle.
    Q_INVOKABLE void startPuzzle(const QString& text);
    Q_INVOKABLE void startTower(int disks);
    Q_INVOKABLE void scramble();

    Q_INVOKABLE void explainFromHere();

    Activity* activity();
    Preferences* preferences() { return &m_preferences; }
    Desk* desk() { return &m_desk; }
    MessageLine* notice() { return m_desk.notice(); }
    Playback* playback() { return &m_playback; }
    MapModel* map();
    Documents* documents();
    GameModel* game();
    Learn* learn();
    Paper* paper();

signals:
    void activityChanged();

    /// The user asked for an activity or a new puzzle, so whatever covers the board should make way.
    void boardNeeded();

private:
    struct Parts;

    void start(const Puzzle& puzzle);
    void noteLessonAsHelp();

    Preferences m_preferences;
    Desk m_desk;
    Playback m_playback{m_preferences};
    std::unique_ptr<Parts> m_parts;
};

} // namespace hanoi
