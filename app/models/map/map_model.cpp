#include "map/map_model.h"

#include "common/words.h"
#include "core/solver.h"

namespace hanoi {
namespace {

/// A longer route is drawn from this many turns back, so that a move's cost has a bound.
constexpr std::size_t longestRoute = 2000;
constexpr qreal finestTriangle = 7; // Pixels.

QPointF pointOf(Spot spot) {
    return {spot.x, spot.y};
}

/// Collects the visible parts of a route.
class Tracer {
public:
    explicit Tracer(const MapView& view) : m_view(view) {}

    void addStraight(const Position& from, const Position& to) {
        const std::optional<Stroke> stroke = m_view.strokeBetween(from, to);
        if (!stroke)
            return;
        constexpr qreal unseen = 1.0 / 400; // Of the side: less than the width of the line.
        const auto isNear = [this](Spot spot) {
            return (m_figure.lines.last().last() - pointOf(spot)).manhattanLength() < unseen;
        };
        if (m_figure.lines.isEmpty() || !isNear(stroke->from))
            m_figure.lines << QPolygonF{pointOf(stroke->from)};
        if (!isNear(stroke->to))
            m_figure.lines.last() << pointOf(stroke->to);
    }

    void addSolution(const Solution& solution, std::uint64_t moves) {
        Position from = solution.positionAfter(0);
        for (const std::uint64_t milestone : solution.milestones()) {
            const Position to = solution.positionAfter(std::min(milestone, moves));
            addStraight(std::exchange(from, to), to);
            if (milestone >= moves)
                break;
        }
    }

    [[nodiscard]] const Figure& figure() const { return m_figure; }

private:
    MapView m_view;
    Figure m_figure;
};

} // namespace

MapModel::MapModel(GameModel& game, LessonModel& lesson) : m_game(game), m_lesson(lesson), m_anchor(here()) {
    connect(&game, &GameModel::changed, this, &MapModel::follow);
    connect(&lesson, &LessonModel::changed, this, &MapModel::follow);
}

void MapModel::show(const Activity& activity) {
    m_showsLesson = &activity == &m_lesson;
    follow();
}

void MapModel::follow() {
    if (m_anchor.disks() != disks()) {
        m_anchor = here();
        m_following = true;
        m_zoom = 0;
    }
    emit changed();
}

const Position& MapModel::here() const {
    return m_showsLesson ? m_lesson.scene().step.position : m_game.game().position();
}

Position MapModel::target() const {
    return m_showsLesson ? m_lesson.walkthrough().puzzle.goal : m_game.game().puzzle().goal;
}

void MapModel::setFollowing(bool following) {
    m_anchor = here();
    m_following = following;
    emit changed();
}

void MapModel::zoom(int steps, const QString& toward) {
    const std::optional<Position> centre = Words::position(toward);
    m_zoom = std::clamp(m_zoom + steps, 0, disks() - 1);
    if (steps > 0 && centre && centre->disks() == disks()) {
        m_anchor = *centre;
        m_following = MapView(m_anchor, level()).contains(here());
    }
    m_following = m_following || m_zoom == 0;
    emit changed();
}

QString MapModel::extent() const {
    // Past a million the power is easier to read, and as exact.
    const auto positions = [](int exponent) {
        return exponent > 12 ? Words::power(3, exponent) : Words::number(power(3, exponent));
    };
    return m_zoom == 0 ? tr("%1 positions").arg(positions(disks()))
                       : tr("%1 of %2 positions").arg(positions(level()), positions(disks()));
}

QStringList MapModel::corners() const {
    constexpr int longest = 7;
    QStringList rods;
    for (const Rod corner : allRods) {
        const QString position = Words::text(view().corner(corner));
        const QString shown = m_zoom == 0 ? position.left(1) : position.right(std::min(level() + 3, longest));
        rods << (m_zoom == 0 || shown == position ? shown : u'…' + shown);
    }
    return rods;
}

QString MapModel::goal() const {
    return Words::text(target());
}

Figure MapModel::route() const {
    Tracer tracer(view());
    if (m_showsLesson) {
        if (m_lesson.puzzle().rules.isClassic() && !m_lesson.showsProgram())
            tracer.addSolution(Solution(m_lesson.walkthrough().puzzle), static_cast<std::uint64_t>(m_lesson.scene().step.moves));
        return tracer.figure();
    }
    const Game& game = m_game.game();
    const std::size_t end = game.cursor() == 0 ? 0 : game.turnAfter(game.cursor() - 1) + 1;
    const std::size_t first = end - std::min(end, longestRoute);
    // Older turns are outlined by the shortest ways between some of their positions.
    constexpr std::size_t waypoints = 64;
    for (std::size_t part = 0; first > 0 && part < waypoints; ++part) {
        const Solution way(game.positionBefore(first * part / waypoints),
                           game.positionBefore(first * (part + 1) / waypoints));
        tracer.addSolution(way, way.length());
    }
    for (std::size_t index = first; index < end; ++index) {
        const Turn& turn = game.turns()[index];
        if (turn.by == Mover::Player) {
            tracer.addStraight(game.positionBefore(index), turn.after);
        } else {
            const Count played = std::min(turn.end, game.cursor()) - game.startOf(index);
            tracer.addSolution({game.positionBefore(index), target()}, static_cast<std::uint64_t>(played));
        }
    }
    return tracer.figure();
}

Figure MapModel::best() const {
    const Solution solution(here(), target());
    Tracer tracer(view());
    tracer.addSolution(solution, solution.length());
    return tracer.figure();
}

Figure MapModel::focus() const {
    const int litDisks = m_showsLesson && !m_lesson.atStart() ? m_lesson.scene().litDisks : 0;
    if (litDisks == 0 || !view().contains(here()))
        return {};
    const MapView part(here(), std::min(litDisks, level()));
    QPolygonF outline;
    for (const Rod corner : {Rod::A, Rod::B, Rod::C, Rod::A})
        outline << pointOf(view().spotOf(part.corner(corner)));
    return {{outline}, {}};
}

Figure MapModel::graph(int level, qreal pixels) const {
    level = std::clamp(level, 1, maxDisks);
    const int depth = static_cast<int>(std::log2(std::max(pixels / finestTriangle, 1.0)));
    Figure figure;
    for (const Stroke& stroke : MapView(Position::tower(level, Rod::A), level).graph(depth))
        figure.lines << QPolygonF{pointOf(stroke.from), pointOf(stroke.to)};
    // Where there is room, each position is a dot.
    if (level < depth) {
        for (const QPolygonF& line : std::as_const(figure.lines))
            figure.dots << line;
    }
    return figure;
}

QPointF MapModel::placeOf(const std::optional<Position>& position) const {
    const bool inView = position && position->disks() == disks() && view().contains(*position);
    return inView ? pointOf(view().spotOf(*position)) : QPointF(-1, -1);
}

QPointF MapModel::spotOf(const QString& position) const {
    return placeOf(Words::position(position));
}

QString MapModel::positionAt(QPointF spot) const {
    return Words::text(view().positionAt({spot.x(), spot.y()}));
}

QString MapModel::distanceFrom(const QString& position) const {
    const std::optional<Position> parsed = Words::position(position);
    if (!parsed || parsed->disks() != disks())
        return {};
    return *parsed == target() ? tr("The goal") : tr("%1 from the goal").arg(Words::moves(distance(*parsed, target())));
}

} // namespace hanoi
