#include "core/solvers/carry.h"

namespace hanoi {
namespace {

using Splits = std::array<std::array<Split, maxDisks + 1>, maxRods + 1>;

Splits allSplits() {
    Splits splits{};
    for (std::size_t rods = 2; rods <= maxRods; ++rods) {
        splits[rods][0].moves = 0;
        splits[rods][1].moves = 1;
        for (std::size_t disks = 2; disks <= maxDisks; ++disks) {
            for (std::size_t parked = 1; parked < disks; ++parked) {
                const std::uint64_t moves = (2 * splits[rods][parked].moves) + splits[rods - 1][disks - parked].moves;
                if (moves < splits[rods][disks].moves)
                    splits[rods][disks] = {moves, static_cast<int>(parked)};
            }
        }
    }
    return splits;
}

/// The disks that are parked, and the others.
std::pair<Pile, Pile> partsOf(Pile pile, RodSet rods) {
    const int lastParked = pile.above + bestSplit(pile.count(), rods.count()).parked;
    return {{pile.above, lastParked}, {lastParked, pile.largest}};
}

std::uint64_t add(const Carry& carry, std::vector<Carry>* carries) {
    if (carries != nullptr)
        carries->push_back(carry);
    return carry.moves();
}

/// Of some rods, the one to which the pile is carried soonest.
std::pair<Rod, std::uint64_t> nearestOf(RodSet targets, const Position& position, Pile pile, RodSet rods) {
    std::pair nearest{Rod::A, noCarry};
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const auto target = static_cast<Rod>(index);
        const std::uint64_t moves = targets[index] ? finishCarry(position, pile, rods, target, nullptr) : noCarry;
        if (moves < nearest.second)
            nearest = {target, moves};
    }
    return nearest;
}

} // namespace

Split bestSplit(int disks, std::size_t rodCount) {
    static const Splits splits = allSplits();
    return splits[rodCount][static_cast<std::size_t>(disks)];
}

Position Carry::positionAfter(Position position, std::uint64_t made) const {
    if (made == 0 || made == moves())
        return made == 0 ? position : position.placing(pile.disks(), to);
    const auto [parked, rest] = partsOf(pile, rods);
    const auto spare = static_cast<Rod>(std::countr_zero(without(without(rods, from), to).to_ulong()));
    for (const Carry& part : {Carry{parked, from, spare, rods}, Carry{rest, from, to, without(rods, spare)},
                              Carry{parked, spare, to, rods}}) {
        const std::uint64_t inPart = std::min(made, part.moves());
        position = part.positionAfter(position, inPart);
        made -= inPart;
    }
    return position;
}

std::uint64_t finishCarry(const Position& position, Pile pile, RodSet rods, Rod target, std::vector<Carry>* carries) {
    const Rod source = position.rodOf(pile.largest);
    if (pile.isTowerIn(position))
        return source == target ? 0 : add({pile, source, target, rods}, carries);
    if (bestSplit(pile.count(), rods.count()).moves == noCarry)
        return noCarry;
    const auto [parked, rest] = partsOf(pile, rods);
    const bool restIsTower = rest.isTowerIn(position);
    if (restIsTower && source == target)
        return finishCarry(position, parked, rods, target, carries);

    // Either the small disks are on their way to a spare rod, or they are there and the rest are on theirs.
    std::pair parking{position.rodOf(parked.largest), std::uint64_t{0}};
    if (restIsTower)
        parking = nearestOf(without(without(rods, source), target), position, parked, rods);
    else if (!parked.isTowerIn(position) || parking.first == target || rest.touches(position, parking.first))
        return noCarry;
    const auto [spare, parkingMoves] = parking;
    if (parkingMoves == noCarry)
        return noCarry;
    if (carries != nullptr)
        finishCarry(position, parked, rods, spare, carries);
    const std::uint64_t restMoves = finishCarry(position, rest, without(rods, spare), target, carries);
    return std::min(noCarry, parkingMoves + restMoves + add({parked, spare, target, rods}, carries));
}

} // namespace hanoi
