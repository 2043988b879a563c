#pragma once

#include "common/sketch.h"
#include "core/map.h"
#include "learn/lesson_model.h"
#include "play/game_model.h"

namespace hanoi {

/// The part of the map that is in view, with the game or the lesson drawn on it. Places are in a unit square.
class MapModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool showsLesson MEMBER m_showsLesson NOTIFY changed)
    Q_PROPERTY(bool available READ available NOTIFY changed)
    Q_PROPERTY(QString pattern READ pattern NOTIFY changed)
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(int disks READ disks NOTIFY changed)
    Q_PROPERTY(bool following MEMBER m_following WRITE setFollowing NOTIFY changed)
    Q_PROPERTY(QString extent READ extent NOTIFY changed)
    Q_PROPERTY(QStringList corners READ corners NOTIFY changed)
    Q_PROPERTY(QStringList legend READ legend NOTIFY changed)
    Q_PROPERTY(QPointF spot READ spot NOTIFY changed)
    Q_PROPERTY(QPointF goalSpot READ goalSpot NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(hanoi::Figure route READ route NOTIFY changed)
    Q_PROPERTY(hanoi::Figure best READ best NOTIFY changed)
    Q_PROPERTY(hanoi::Figure focus READ focus NOTIFY changed)

public:
    MapModel(GameModel& game, LessonModel& lesson);

    void show(const Activity& activity);

    /// Only three rods have a map. With more, the rest of this class describes an empty stand-in.
    [[nodiscard]] bool available() const { return puzzle().rules.rodCount() == minRods; }

    [[nodiscard]] int level() const { return std::max(disks() - m_zoom, 1); }
    [[nodiscard]] int disks() const { return here().disks(); }
    void setFollowing(bool following);
    [[nodiscard]] QString extent() const;

    /// The tower's rod at each corner or, when zoomed in, the end of the position there.
    [[nodiscard]] QStringList corners() const;
    [[nodiscard]] QPointF spot() const { return placeOf(here()); }
    [[nodiscard]] QPointF goalSpot() const { return placeOf(target()); }
    [[nodiscard]] QString goal() const;

    /// The names of route(), best() and, in a lesson, focus().
    [[nodiscard]] QStringList legend() const;
    static QStringList legendOfALesson();

    [[nodiscard]] Figure route() const;
    [[nodiscard]] Figure best() const;

    /// The outline of the sub-triangle that the lesson's call works in.
    [[nodiscard]] Figure focus() const;

    /// A text that changes when the edges do, apart from the level: with the rules, and with how the view is turned.
    [[nodiscard]] QString pattern() const;

    /// The edges that a side of so many pixels can show. They depend only on pattern(), so few moves repaint them.
    Q_INVOKABLE hanoi::Figure graph(int level, qreal pixels) const;

    /// Outside the unit square if the position is out of view.
    Q_INVOKABLE QPointF spotOf(const QString& position) const;
    Q_INVOKABLE QString positionAt(QPointF spot) const;
    Q_INVOKABLE QString distanceFrom(const QString& position) const;

    /// The puzzle that starts at a position, with the goal and the rules that are showing.
    Q_INVOKABLE QString puzzleFrom(const QString& position) const;

    /// Zooms by whole sub-triangles, toward a position.
    Q_INVOKABLE void zoom(int steps, const QString& toward);

signals:
    void changed();

private:
    [[nodiscard]] const Puzzle& puzzle() const;
    [[nodiscard]] Rules rules() const { return available() ? puzzle().rules : Rules(); }
    [[nodiscard]] Position here() const;
    [[nodiscard]] Position target() const;
    [[nodiscard]] MapView view() const { return {m_following ? here() : m_anchor, level()}; }
    [[nodiscard]] QPointF placeOf(const std::optional<Position>& position) const;
    void follow();

    GameModel& m_game;
    LessonModel& m_lesson;
    bool m_showsLesson = false;
    bool m_following = true;
    Position m_anchor;
    int m_zoom = 0;
};

} // namespace hanoi
