#include "core/route.h"

#include <algorithm>
#include <memory>

namespace hanoi {

Route::Route(Distance distance, std::function<Position(const Count&)> positionAfter)
    : m_distance(std::move(distance)), m_positionAfter(std::move(positionAfter)) {}

Route::Route(std::vector<Position> positions) : m_distance{positions.size() - 1}, m_searched(true) {
    m_positionAfter = [shared = std::make_shared<const std::vector<Position>>(std::move(positions))](
                          const Count& moves) { return (*shared)[static_cast<std::size_t>(moves)]; };
}

Position Route::positionAfter(const Count& moves) const {
    return m_positionAfter(std::min(moves, length()));
}

Move Route::moveAfter(const Count& moves) const {
    return moveBetween(positionAfter(moves), positionAfter(moves + 1));
}

Count Route::leapAfter(const Count& moves, int bundle) const {
    if (moves >= length())
        return length();
    const Position here = positionAfter(moves);
    const auto largerMoved = [&](const Count& later) {
        return largestOf(here.differences(positionAfter(later))) > bundle;
    };
    // Doubling first keeps a short leap quick on a very long route.
    Count stride = 1;
    while (moves + stride <= length() && !largerMoved(moves + stride))
        stride *= 2;
    const Count past =
        firstWhere<Count>(moves + (stride / 2), std::min<Count>(moves + stride, length() + 1), largerMoved);
    return std::max<Count>(past - 1, moves + 1);
}

} // namespace hanoi
