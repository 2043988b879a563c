#pragma once

#include "common/event.h"

#include <QObject>
#include <QQmlEngine>

namespace hanoi {

/// What is drawn on a board to explain something.
struct Marks {
    std::optional<Move> arrow{};
    DiskSet ghosts = 0; ///< The disks that are outlined where `ghostPlaces` has them.
    Position ghostPlaces{};
    DiskSet named = 0; ///< Disks that the text speaks of. They show their number however thin they are.
    int ringed = 0;
};

/// A position to show, and the one selection that dragging, clicking, touch and keys share.
/// It only proposes moves: its owner makes them, and shows the new position.
class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString position READ positionText WRITE setPositionText NOTIFY changed)
    Q_PROPERTY(int rods READ rods WRITE setRods NOTIFY rulesChanged)
    Q_PROPERTY(QString rules MEMBER m_rulesText WRITE setRulesText NOTIFY rulesChanged)
    Q_PROPERTY(bool classic READ classic NOTIFY rulesChanged)
    Q_PROPERTY(bool restricted READ restricted NOTIFY rulesChanged)
    Q_PROPERTY(int disks READ disks NOTIFY changed)
    Q_PROPERTY(QStringList contents READ contents NOTIFY changed)
    Q_PROPERTY(int held READ held NOTIFY changed)
    Q_PROPERTY(int chosenRod MEMBER m_chosenRod WRITE choose NOTIFY changed)
    Q_PROPERTY(bool chosenByKey MEMBER m_chosenByKey NOTIFY changed)
    Q_PROPERTY(int liftable READ liftable NOTIFY changed)
    Q_PROPERTY(int hinted READ hinted NOTIFY changed)
    Q_PROPERTY(int blocker MEMBER m_blocker NOTIFY changed)

public:
    /// These end any selection and clear the marks.
    void show(const Position& position);
    void show(const Position& position, const Rules& rules);

    void mark(const Marks& marks);
    void showGhosts(const Position& places, DiskSet ghosts) { mark({.ghosts = ghosts, .ghostPlaces = places}); }
    void showBlocker(int disk);

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] const Marks& marks() const { return m_marks; }
    [[nodiscard]] std::optional<Rod> chosenRod() const;

    /// The disks that a message may name: those that are marked, held, in the way or just moved.
    [[nodiscard]] DiskSet named() const;

    // For pictures that QML sets up by itself. `rules` is a name such as "cyclic", or a list of moves.
    [[nodiscard]] QString positionText() const;
    void setPositionText(const QString& text);
    void setRods(int rods);
    void setRulesText(const QString& text);

    [[nodiscard]] int disks() const { return m_position.disks(); }
    [[nodiscard]] int rods() const { return m_rules.rodCount(); }
    [[nodiscard]] bool classic() const { return m_rules.isClassic(); }

    /// Whether the rules forbid the move between some two rods.
    [[nodiscard]] bool restricted() const { return m_rules.kind() != Rules::Kind::Classic; }

    /// Each rod's disks in words, for screen readers.
    [[nodiscard]] QStringList contents() const;

    /// These name a disk, or are 0.
    [[nodiscard]] int held() const { return m_held; }
    [[nodiscard]] int liftable() const;
    [[nodiscard]] int hinted() const { return m_marks.arrow ? m_marks.arrow->disk : m_marks.ringed; }

    /// Points at a rod, or with -1 at none.
    void choose(int rod);

    /// Chooses a rod from where the keys or the last move left off, wherever an idle pointer happens to rest.
    Q_INVOKABLE void chooseByKey(int offset);

    /// Picks up from a rod or, with a disk held, puts it down there.
    Q_INVOKABLE void activate(int rod);
    Q_INVOKABLE void putBack();

    /// Takes any disk, buried or not, for setting up. With 0 it lets go, and tells no listener.
    Q_INVOKABLE void pull(int disk);

signals:
    void changed();
    void rulesChanged();

    /// A disk was lifted, put back or refused.
    void handled(const hanoi::Event& event);
    void moveChosen(const hanoi::Move& move);

private:
    void pickUp(Rod rod);
    void putDown(Rod rod);
    void readRules(int rods);

    Position m_position = Position::tower(1, Rod::A);
    Rules m_rules;
    QString m_rulesText = QStringLiteral("classic");
    Marks m_marks;
    int m_held = 0;
    int m_chosenRod = -1;
    int m_lastRod = 0;
    bool m_chosenByKey = false;
    int m_blocker = 0;  ///< The disk that was in the way of the last move tried.
    int m_lastDisk = 0; ///< The disk that was last moved or tried.
};

} // namespace hanoi
