#pragma once

#include "common/desk.h"
#include "common/singleton.h"
#include "lists/list_checker.h"
#include "lists/verdict_table.h"

#include <QUrl>

namespace hanoi {

/// Checks move lists in the window: one on the board, or many in a table. The settings apply to the table's lists.
class Lists : public QObject, public Singleton<Lists> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::VerdictTable* table READ table CONSTANT)
    Q_PROPERTY(int against MEMBER m_against NOTIFY changed)
    Q_PROPERTY(QString pattern MEMBER m_pattern NOTIFY changed)
    Q_PROPERTY(QString rodNames MEMBER m_rodNames NOTIFY changed)
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY chosenChanged)
    Q_PROPERTY(bool patternWrong READ patternWrong NOTIFY changed)
    Q_PROPERTY(bool rodNamesWrong READ rodNamesWrong NOTIFY changed)
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(int disks READ disks WRITE setDisks NOTIFY changed)

public:
    /// What the table's lists are judged against.
    enum Against : std::uint8_t { Inferred, Given, GivenToAnyRod };

    Lists(GameModel& game, AutoSolver& solver, Desk& desk);

    /// `puzzle` is what the list is to be checked against. A folder stands for its files.
    void open(const QString& path, const std::optional<Puzzle>& puzzle);
    void openMany(const QStringList& paths);
    void paste(const QString& text) { m_checker.check({{{}, text.toUtf8()}}); }

    Q_INVOKABLE void showTable();
    Q_INVOKABLE void replay(int row);
    Q_INVOKABLE void saveTable();

    // These three add to the table.
    Q_INVOKABLE void chooseFiles();
    Q_INVOKABLE void dropFiles(const QList<QUrl>& urls);
    Q_INVOKABLE void pasteIntoTable();

    VerdictTable* table() { return &m_table; }
    [[nodiscard]] bool patternWrong() const;
    [[nodiscard]] bool rodNamesWrong() const;
    [[nodiscard]] QString puzzle() const;
    [[nodiscard]] int disks() const { return m_puzzle.disks(); }
    void setDisks(int disks);

signals:
    void changed();
    void chosenChanged();
    void tableWanted();
    void listShown();

private:
    void add(const std::vector<storage::ListSource>& sources);
    [[nodiscard]] movelist::Options options() const;

    GameModel& m_game;
    Desk& m_desk;
    ListChecker m_checker;
    VerdictTable m_table;
    Puzzle m_board = Puzzle::classic(3); ///< The player's own puzzle, when the table was last shown.
    Puzzle m_puzzle = m_board;           ///< The table's: the board's, until another size is chosen.
    int m_against = Inferred;
    int m_chosen = 0;
    QString m_pattern;
    QString m_rodNames;
};

} // namespace hanoi
