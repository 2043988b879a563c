#include "core/map.h"
#include "core/solver.h"
#include "tests/core/samples.h"
#include "tests/core/search.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace hanoi;
using namespace hanoi::test;

namespace {

constexpr double tolerance = 1e-9;

/// As on a triangle with sides of 1.
double apart(Spot one, Spot other) {
    return std::hypot(one.x - other.x, (one.y - other.y) * std::sqrt(3) / 2);
}

bool liesOn(Spot spot, const Stroke& stroke) {
    return apart(stroke.from, spot) + apart(spot, stroke.to) < apart(stroke.from, stroke.to) + tolerance;
}

/// The units of weight that differ between two points; a move shifts one.
Count shiftBetween(const MapPoint& one, const MapPoint& other) {
    Count shift;
    for (std::size_t corner = 0; corner < 3; ++corner)
        shift += one[corner] - std::min(one[corner], other[corner]);
    return shift;
}

/// Every move is covered, and the strokes are no longer than the moves together, so nothing else is drawn.
void checkGraph(int disks) {
    const Search search(disks);
    const MapView view(search.positions().front(), disks);
    const std::vector<Stroke> strokes = view.graph(disks);
    double undrawn = 0;
    for (const Position& here : search.positions()) {
        for (const Position& next : search.neighbours(here)) {
            const Spot from = view.spotOf(here);
            const Spot to = view.spotOf(next);
            QVERIFY(std::abs(apart(from, to) - (1 / static_cast<double>(towerMoves(disks)))) < tolerance);
            QVERIFY(std::ranges::any_of(strokes,
                                        [&](const Stroke& line) { return liesOn(from, line) && liesOn(to, line); }));
            undrawn += apart(from, to) / 2;
        }
    }
    for (const Stroke& stroke : strokes)
        undrawn -= apart(stroke.from, stroke.to);
    QVERIFY(std::abs(undrawn) < tolerance);
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void distinctPositionsGetDistinctPoints() {
        for (int disks = 1; disks <= 7; ++disks) {
            const Search search(disks);
            std::set<MapPoint> drawn;
            for (const Position& here : search.positions()) {
                const MapPoint point = mapPoint(here);
                QCOMPARE(point[0] + point[1] + point[2], towerMoves(disks));
                QVERIFY(drawn.insert(point).second);
            }
        }
    }

    void theEdgesAreExactlyTheLegalMoves() {
        for (int disks = 1; disks <= 7; ++disks)
            checkGraph(disks);
    }

    void aHitFindsThePositionThatWasDrawn() {
        for (int disks = 1; disks <= 7; ++disks) {
            const Search search(disks);
            for (const Position& here : search.positions()) {
                for (int level = 1; level <= disks; ++level) {
                    const MapView view(here.withTower(level, Rod::B), level);
                    const Spot spot = view.spotOf(here);
                    const double miss = 0.2 / static_cast<double>(towerMoves(level));
                    QCOMPARE(view.positionAt(spot), here);
                    QCOMPARE(view.positionAt({spot.x + miss, spot.y - miss}), here);
                }
            }
        }
    }

    void theTowersAreTheCorners() {
        constexpr std::array<Spot, 3> corners{{{0.5, 0}, {0, 1}, {1, 1}}};
        for (int disks = 1; disks <= maxDisks; ++disks) {
            const MapView view(Position::tower(disks, Rod::A), disks);
            for (const Rod rod : allRods) {
                QCOMPARE(view.corner(rod), Position::tower(disks, rod));
                QVERIFY(apart(view.spotOf(view.corner(rod)), corners[indexOf(rod)]) < tolerance);
            }
        }
    }

    void staysExactAt64Disks() {
        Dice dice;
        for (int round = 0; round < 3000; ++round) {
            const Position here = dice.position(64);
            // Gathering the smaller disks lets a disk of any size make the move.
            const int disk = dice.between(1, 64);
            const Rod to = allRods[(indexOf(here.rodOf(disk)) + 1 + dice.upTo(1)) % 3];
            const Position ready = here.withTower(disk - 1, thirdRod(here.rodOf(disk), to));
            QCOMPARE(shiftBetween(mapPoint(ready), mapPoint(ready.with(disk, to))), 1U);
            QVERIFY(mapPoint(here) != mapPoint(here.with(disk, to)));

            // A double tells apart the positions of 48 levels; of more, it finds the same small triangle.
            const int level = dice.between(1, 64);
            const MapView view(here, level);
            QVERIFY(largestOf(view.positionAt(view.spotOf(here)).differences(here)) <= (level <= 48 ? 0 : level - 30));
            QCOMPARE(view.contains(here.with(disk, to)), disk <= level);
        }
    }

    void theGraphCostsWhatItsDepthAsks() {
        QCOMPARE(MapView(Position::tower(64, Rod::A), 64).graph(4).size(), 3U + 3 + 9 + 27 + 81);
    }

    void aRouteIsClippedToTheView() {
        Dice dice;
        for (int round = 0; round < 1000; ++round) {
            const Solution route(dice.puzzle(6));
            const MapView view(dice.oneIn(2) ? dice.position(6) : route.positionAfter(dice.upTo(route.length())),
                               dice.between(1, 6));
            const std::vector<std::uint64_t> stops = route.milestones();
            for (std::size_t stop = 1; stop < stops.size(); ++stop) {
                std::vector<Spot> visible;
                for (std::uint64_t moves = stops[stop - 1]; moves <= stops[stop]; ++moves) {
                    if (view.contains(route.positionAfter(moves)))
                        visible.push_back(view.spotOf(route.positionAfter(moves)));
                }
                const auto stroke =
                    view.strokeBetween(route.positionAfter(stops[stop - 1]), route.positionAfter(stops[stop]));
                QCOMPARE(stroke.has_value(), visible.size() > 1);
                if (stroke)
                    QVERIFY(apart(stroke->from, visible.front()) + apart(stroke->to, visible.back()) < tolerance);
            }
        }
    }
};

QTEST_APPLESS_MAIN(MapTest)
#include "map_test.moc"
