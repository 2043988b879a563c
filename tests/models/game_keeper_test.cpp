#include "files/game_keeper.h"

#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;

class GameKeeperTest : public QObject {
    Q_OBJECT

private slots:
    void eachFolderKeepsItsOwnGames() {
        const QTemporaryDir home;
        Preferences preferences(home.filePath("settings.ini"));
        Playback playback(preferences);
        GameModel game(playback, home.filePath("settings.ini"));
        GameKeeper keeper(home.filePath("parent"), game);
        keeper.resume();
        game.start(Puzzle::classic(6));
        game.propose({1, Rod::A, Rod::B});
        const Position parents = game.game().position();

        keeper.changeFolder(home.filePath("child"));
        QVERIFY(game.disks() == 3 && !game.begun() && !game.canUndo());
        QVERIFY(QDir(home.filePath("parent")).entryList({"*.lock"}).isEmpty());
        game.propose({1, Rod::A, Rod::C});
        const Position childs = game.game().position();

        keeper.changeFolder(home.filePath("parent"));
        QVERIFY(game.game().position() == parents && game.otherGames().isEmpty());
        keeper.changeFolder(home.filePath("child"));
        QVERIFY(game.game().position() == childs && game.otherGames().isEmpty());
    }
};

QTEST_MAIN(GameKeeperTest)
#include "game_keeper_test.moc"
