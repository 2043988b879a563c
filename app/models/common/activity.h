#pragma once

#include "board/board_model.h"
#include "common/event.h"
#include "common/message_line.h"

namespace hanoi {

/// Something to do at the board: a game, a lesson or a run of Best move. The window shows one at a time.
class Activity : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString name MEMBER m_name CONSTANT)
    Q_PROPERTY(hanoi::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(hanoi::MessageLine* line READ line CONSTANT)
    Q_PROPERTY(QString puzzle READ puzzleText NOTIFY changed)
    Q_PROPERTY(int disks READ disks NOTIFY changed)
    Q_PROPERTY(bool takesMoves READ takesMoves NOTIFY changed)

public:
    /// QML finds the activity's view and commands by `name`.
    explicit Activity(QString name);

    BoardModel* board() { return &m_board; }
    MessageLine* line() { return &m_line; }
    [[nodiscard]] virtual const Puzzle& puzzle() const = 0;
    [[nodiscard]] QString puzzleText() const;
    [[nodiscard]] int disks() const { return puzzle().disks(); }
    [[nodiscard]] virtual bool takesMoves() const { return true; }

    /// Takes up a puzzle that the user chose while this activity was showing.
    virtual void start(const Puzzle& puzzle) = 0;

    /// Takes a legal move that was made on the board.
    virtual void propose(const Move& move) = 0;

    /// Asks the window to show this activity.
    Q_INVOKABLE void bringForward() { emit wanted(); }

signals:
    void happened(const hanoi::Event& event);

    /// For QML's bindings.
    void changed();
    void wanted();

protected:
    /// Ends a command: tells QML and the listeners what it did.
    void report(const Event& event);

private:
    QString m_name;
    BoardModel m_board;
    MessageLine m_line;
};

} // namespace hanoi
