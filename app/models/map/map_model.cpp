#include "map/map_model.h"

#include "common/words.h"
#include "map/map_figures.h"

namespace hanoi {
namespace {

/// A longer route is drawn from this many turns back, so that a move's cost has a bound.
constexpr std::size_t longestRoute = 2000;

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

const Puzzle& MapModel::puzzle() const {
    return m_showsLesson ? m_lesson.walkthrough().puzzle : m_game.puzzle();
}

Position MapModel::here() const {
    if (!available())
        return target();
    return m_showsLesson ? m_lesson.scene().step.position : m_game.game().position();
}

Position MapModel::target() const {
    return available() ? puzzle().goal : Position::tower(1, Rod::A);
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
    RouteFigure tracer(view(), rules());
    if (!available() || (m_showsLesson && m_lesson.showsProgram()))
        return {};
    if (m_showsLesson) {
        tracer.addSolution(puzzle().start, target(), m_lesson.scene().step.moves);
        return tracer.figure();
    }
    const Game& game = m_game.game();
    const std::size_t end = game.cursor() == 0 ? 0 : game.turnAfter(game.cursor() - 1) + 1;
    const std::size_t first = end - std::min(end, longestRoute);
    // Older turns are outlined by the shortest ways between some of their positions.
    constexpr std::size_t waypoints = 64;
    for (std::size_t part = 0; first > 0 && part < waypoints; ++part) {
        tracer.addSolution(game.positionBefore(first * part / waypoints),
                           game.positionBefore(first * (part + 1) / waypoints));
    }
    for (std::size_t index = first; index < end; ++index) {
        const Turn& turn = game.turns()[index];
        if (turn.by == Mover::Player) {
            tracer.addMove(game.positionBefore(index), turn.after);
        } else {
            const Count played = std::min(turn.end, game.cursor()) - game.startOf(index);
            tracer.addSolution(game.positionBefore(index), target(), played);
        }
    }
    return tracer.figure();
}

QStringList MapModel::legend() const {
    if (m_showsLesson)
        return legendOfALesson();
    return {m_game.showsList() ? tr("So far") : tr("Your route"), tr("Best from here")};
}

QStringList MapModel::legendOfALesson() {
    return {tr("So far"), tr("To come"), tr("This call")};
}

Figure MapModel::best() const {
    RouteFigure tracer(view(), rules());
    tracer.addSolution(here(), target());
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

QString MapModel::pattern() const {
    QString text = QString::fromStdString(toText(rules()));
    // The classic graph looks the same from every side.
    for (const Rod corner : allRods)
        text += rules().isClassic() ? QString() : Words::rod(view().corner(corner).rodOf(1));
    return text;
}

Figure MapModel::graph(int level, qreal pixels) const {
    return graphFigure({m_following ? here() : m_anchor, std::clamp(level, 1, disks())}, rules(), pixels);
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
    const Distance distance = solverFor({*parsed, target(), rules()})->distance(*parsed);
    return *parsed == target() ? tr("The goal") : tr("%1 from the goal").arg(Words::moves(distance.moves));
}

QString MapModel::puzzleFrom(const QString& position) const {
    return Words::text(Puzzle{Words::position(position).value_or(here()), target(), rules()});
}

} // namespace hanoi
