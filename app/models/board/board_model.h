#pragma once

#include "common/event.h"

#include <QObject>
#include <QQmlEngine>

namespace hanoi {

/// A position to show, and the one selection that dragging, clicking, touch and keys share.
/// It only proposes moves: its owner makes them, and shows the new position.
class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString position READ positionText WRITE setPositionText NOTIFY changed)
    Q_PROPERTY(int disks READ disks NOTIFY changed)
    Q_PROPERTY(QStringList contents READ contents NOTIFY changed)
    Q_PROPERTY(int held READ held NOTIFY changed)
    Q_PROPERTY(int chosenRod MEMBER m_chosenRod WRITE choose NOTIFY changed)
    Q_PROPERTY(bool chosenByKey MEMBER m_chosenByKey NOTIFY changed)
    Q_PROPERTY(int liftable READ liftable NOTIFY changed)
    Q_PROPERTY(int hinted READ hinted NOTIFY changed)
    Q_PROPERTY(int blocker MEMBER m_blocker NOTIFY changed)

public:
    /// Ends any selection and hint.
    void show(const Position& position);
    void showHint(const Move& move);
    void showBlocker(int disk);

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const std::optional<Move>& hint() const { return m_hint; }
    [[nodiscard]] std::optional<Rod> chosenRod() const;
    [[nodiscard]] QString positionText() const;
    void setPositionText(const QString& text);
    [[nodiscard]] int disks() const { return m_position.disks(); }

    /// Each rod's disks in words, for screen readers.
    [[nodiscard]] QStringList contents() const;

    /// These name a disk, or are 0.
    [[nodiscard]] int held() const { return m_held; }
    [[nodiscard]] int liftable() const;
    [[nodiscard]] int hinted() const { return m_hint ? m_hint->disk : 0; }

    /// Points at a rod, or with -1 at none.
    void choose(int rod);

    /// Chooses a rod from where the keys or the last move left off, wherever an idle pointer happens to rest.
    Q_INVOKABLE void chooseByKey(int offset);

    /// Picks up from a rod or, with a disk held, puts it down there.
    Q_INVOKABLE void activate(int rod);
    Q_INVOKABLE void putBack();

    /// Takes any disk, buried or not, for setting up.
    Q_INVOKABLE void pull(int disk);

signals:
    void changed();

    /// A disk was lifted, put back or refused.
    void handled(const hanoi::Event& event);
    void moveChosen(const hanoi::Move& move);

private:
    void pickUp(Rod rod);
    void putDown(Rod rod);

    Position m_position = Position::tower(1, Rod::A);
    std::optional<Move> m_hint;
    int m_held = 0;
    int m_chosenRod = -1;
    int m_lastRod = 0;
    bool m_chosenByKey = false;
    int m_blocker = 0; ///< The disk that was in the way of the last move tried.
};

} // namespace hanoi
