#include "core/movelist/reading.h"

#include "core/solvers/solvers.h"

namespace hanoi::movelist {
namespace {

/// Where a list begins, if no puzzle says so: on a tower on the rod that the first disk leaves.
Position startOf(const Reading& reading, Sample sample) {
    const Record& first = *sample[0];
    if (reading.options->puzzle)
        return reading.options->puzzle->start;
    if (!first.board) {
        const auto isZero = [&](const Record* record) { return record->values[reading.disk.value_or(0)]->key == 0; };
        const int labels = reading.smallestLabel + (std::ranges::any_of(sample, isZero) ? 1 : 0);
        return Position::tower(reading.fromLargest ? std::min(labels, maxDisks) : maxDisks,
                               reading.claimOf(first).from.value_or(Rod::A));
    }
    const Position board = reading.positionOf(first);
    return Position::tower(board.disks(), board.rodOf(board.disks()));
}

/// How well a reading suits a list: by the rods that exist, by legal play, and by how near the goal it ends.
using Rank = std::tuple<int, int, int, Count>;

Rank rankOf(const Reading& reading, const Trial& played, const Record& first) {
    const std::optional<Puzzle>& puzzle = reading.options->puzzle;
    const auto labels =
        std::ranges::count_if(first.values, [&](auto* label) { return reading.naming.rodOf(*label).has_value(); });
    const bool toGoal = reading.naming.guessed && puzzle && played.end.disks() == puzzle->disks();
    return {first.board ? static_cast<int>(labels) : played.named,
            played.opening >= 3 || reading.naming.guessed ? played.opening : 0, played.legal,
            toGoal ? ~solverFor(*puzzle)->distance(played.end).moves : ~Count{0}};
}

} // namespace

int Reading::diskOf(const Token& label) const {
    const int beyond = static_cast<int>(std::min<std::uint64_t>(label.key, maxDisks + 1)) - smallestLabel;
    const int size = 1 + (fromLargest ? -beyond : beyond);
    return size >= 1 && label.kind == Kind::Number ? size : -1;
}

Claim Reading::claimOf(const Values& values) const {
    Claim claim{.from = from ? naming.rodOf(*values[*from]) : std::nullopt};
    if (!turns)
        claim.to = naming.rodOf(*values[to]);
    else if (values[to]->place == Place::First || values[to]->place == Place::Last)
        claim.turn = values[to]->place == Place::First ? -1 : 1;
    if ((from && !claim.from) || (!claim.to && claim.turn == 0))
        claim.flaw = Fault::Kind::NotARod;
    if (disk && values[*disk]->kind != Kind::Word)
        claim.disk = diskOf(*values[*disk]);
    if (!claim.flaw && disk && values[*disk]->kind == Kind::Missing)
        claim.flaw = Fault::Kind::NoSuchDisk;
    return claim;
}

std::vector<Claim> Reading::claimsOf(Sample sample) const {
    std::vector<Claim> claims;
    for (const Record* record : sample)
        claims.push_back(claimOf(*record));
    return claims;
}

Position Reading::positionOf(const Record& board) const {
    Position position;
    for (int label = 1, disks = board.board->disks(); label <= disks; ++label) {
        const Rod printed = board.board->rodOf(label);
        position = position.with(
            fromLargest ? disks + 1 - label : label,
            board.values.empty() ? printed : naming.rodOf(*board.values[indexOf(printed)]).value_or(printed));
    }
    return position;
}

std::variant<Move, Fault> Reading::play(const Position& position, const Claim& claim) const {
    if (claim.board) {
        const Position next = positionOf(*claim.board);
        if (next.disks() != position.disks() || !std::has_single_bit(position.differences(next)))
            return Fault(Fault::Kind::NotOneMove);
        const Move move = moveBetween(position, next);
        return play(position, {.from = move.from, .to = move.to, .disk = move.disk});
    }
    if (claim.flaw || claim.disk < (claim.from ? 0 : 1) || claim.disk > position.disks())
        return Fault(claim.flaw.value_or(Fault::Kind::NoSuchDisk));
    const Rules& rules = options->rulesInPlay();
    const Rod source = claim.from ? *claim.from : position.rodOf(claim.disk);
    const Rod target =
        claim.to ? *claim.to
                 : static_cast<Rod>((static_cast<int>(source) + claim.turn + rules.rodCount()) % rules.rodCount());
    const std::variant<Move, Refusal> outcome = tryMove(position, source, target, rules);
    if (const Move* move = std::get_if<Move>(&outcome); move && (claim.disk == 0 || claim.disk == move->disk))
        return *move;
    const int top = position.top(source).value_or(claim.disk);
    const bool wrongDisk = claim.disk != 0 && claim.disk != top && source != target;
    Fault fault(wrongDisk ? Fault::Kind::WrongDisk : Fault::Kind::Refused);
    fault.refusal = wrongDisk ? Refusal{.from = source, .to = target, .disk = top} : std::get<Refusal>(outcome);
    fault.namedDisk = wrongDisk ? claim.disk : 0;
    fault.attempt = {source, target};
    return fault;
}

Trial Reading::trial(std::span<const Claim> claims, const Position& position) const {
    Trial trial{.end = position};
    int lastDisk = 0;
    for (const Claim& claim : claims) {
        if (claim.board != nullptr && positionOf(*claim.board) == trial.end) {
            ++trial.repeats;
            continue;
        }
        const std::variant<Move, Fault> outcome = play(trial.end, claim);
        if (const Move* move = std::get_if<Move>(&outcome)) {
            ++trial.legal;
            trial.progress += trial.flawless() && std::exchange(lastDisk, move->disk) != move->disk ? 1 : 0;
            trial.opening += trial.flawless() ? 1 : 0;
            trial.end = trial.end.after(*move);
        } else if (claim.board) {
            trial.end = positionOf(*claim.board);
        } else if (const std::optional<int> top = claim.from ? trial.end.top(*claim.from) : std::nullopt;
                   top && claim.to) {
            trial.end = trial.end.with(*top, *claim.to); // What follows a fault still tells how the list is to be read.
        }
        ++trial.entries;
        trial.named += claim.flaw ? 0 : 1;
        trial.credible += !claim.flaw && (!claim.from || claim.from != claim.to) ? 1 : 0;
    }
    return trial;
}

bool Reading::solves(const Position& position) const {
    if (options->puzzle && !options->anyGoal)
        return position == options->puzzle->goal;
    const int disks =
        options->puzzle || start.disks() < maxDisks ? start.disks() : largestOf(position.differences(start));
    return position != start && position == start.withTower(disks, position.rodOf(1));
}

Reading Reading::fitted(Sample sample) const {
    const Record& first = *sample[0];
    Values mentions = first.board ? first.values : Values();
    for (const Record* record : first.board ? Sample() : sample)
        mentions.insert(mentions.end(), {record->values[from.value_or(to)], record->values[to]});
    // Disks count from 1, from 0, or from the largest, whose number the first move off a tower gives away.
    std::vector<std::pair<int, bool>> numberings{{1, false}};
    if (const std::uint64_t label = disk ? first.values[*disk]->key : 1; disk || first.board)
        numberings = {{1, false}, {0, false}, {static_cast<int>(std::clamp<std::uint64_t>(label, 1, maxDisks)), true}};

    Reading best = *this;
    std::optional<Rank> bestRank;
    for (const Naming& names : namingsFor(mentions, *options)) {
        for (const auto& [smallest, reversed] : numberings) {
            Reading reading{options, from, to, disk, turns, names, smallest, reversed};
            reading.start = startOf(reading, sample);
            const Trial played = reading.trial(sample);
            const Rank rank = rankOf(reading, played, first);
            // Between the usual names only what exists decides, since breaking the rules is what wrong lists do.
            const bool rival = bestRank && from && !names.guessed && names.keys != best.naming.keys &&
                               std::get<0>(rank) == std::get<0>(*bestRank);
            if (!bestRank || (rank > *bestRank && !rival && (!reversed || played.progress >= 3))) {
                best = reading;
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace hanoi::movelist
