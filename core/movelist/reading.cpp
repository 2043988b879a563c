#include "core/movelist/reading.h"

#include "core/movelist/words.h"
#include "core/solvers/solvers.h"

namespace hanoi::movelist {
namespace {

/// Where a list begins, if no puzzle says so: on a tower on the rod that the first disk leaves.
Position startOf(const Reading& reading, const Claims& claims) {
    if (reading.options->puzzle)
        return reading.options->puzzle->start;
    if (claims[0].board) {
        const Position board = reading.positionOf(*claims[0].board);
        return Position::tower(board.disks(), board.rodOf(board.disks()));
    }
    const bool zero =
        std::ranges::any_of(claims, [](const Claim& claim) { return claim.disk && claim.disk->key == 0; });
    return Position::tower(reading.fromLargest ? std::min(reading.smallestLabel + (zero ? 1 : 0), maxDisks) : maxDisks,
                           reading.rodOf(claims[0].from).value_or(Rod::A));
}

/// Disks leave a tower from the smallest, so a new name is the next larger disk's.
void addDiskName(std::vector<std::uint64_t>& names, const Token& disk) {
    if (disk.kind == Kind::Name && std::ranges::count(names, disk.key) == 0)
        names.push_back(disk.key);
}

std::vector<std::uint64_t> diskNamesIn(const Claims& claims, const Options& options) {
    std::vector<std::uint64_t> names;
    // The order tells only if every move from a tower has its disk, and none relies on a disk's number.
    const auto isUnfit = [](const Claim& one) { return !one.disk || (!one.from && one.disk->kind == Kind::Number); };
    if ((options.puzzle && !options.puzzle->start.towerRod()) || std::ranges::any_of(claims, isUnfit))
        return names;
    for (const Claim& claim : claims)
        addDiskName(names, *claim.disk);
    // Letters from A on have an order of their own, unless they count from the largest.
    std::vector<std::uint64_t> letters;
    while (std::cmp_less(letters.size(), options.puzzle ? options.puzzle->disks() : std::ssize(names)))
        letters.push_back(mixed(0, 'a' + letters.size()));
    const auto isLetter = [&](std::uint64_t name) { return std::ranges::count(letters, name) > 0; };
    if (!names.empty() && names[0] != letters.back() && std::ranges::all_of(names, isLetter))
        return letters;
    // With more names than so few moves need disks, some are two words for one disk. More rods need fewer moves.
    const int spares = options.rulesInPlay().rodCount() - 2;
    names.resize(std::cmp_greater(names.size(), spares * std::bit_width(claims.size())) ? 0 : names.size());
    return names;
}

/// Whether the disk with the highest number moves every other time, as the smallest does.
bool alternates(const Claims& claims) {
    const auto disk = [&](std::size_t at) { return claims[at].disk ? claims[at].disk->key : 0; };
    return claims.size() > 4 && disk(0) == disk(2) && disk(0) == disk(4) && disk(0) > std::max(disk(1), disk(3));
}

/// The ways in which a list may number its disks: the smallest's number, and whether they count from the largest.
std::vector<std::pair<int, bool>> numberingsFor(const Claims& claims, const Options& options) {
    if (const Record* board = claims[0].board) {
        const int lowest = board->fromZero ? 0 : 1;
        return {{lowest, false}, {lowest + board->board.disks() - 1, true}};
    }
    // If the first move names no disk, one number alone is a slip rather than another way to count.
    const Token* first = claims[0].disk;
    if (first == nullptr && std::ranges::count(claims, nullptr, &Claim::disk) + 1 >= std::ssize(claims))
        return {{1, false}};
    if (const std::optional<Puzzle>& puzzle = options.puzzle; puzzle && !puzzle->start.towerRod())
        return {{1, false}, {0, false}, {puzzle->disks(), true}, {puzzle->disks() - 1, true}};
    // The first move off a tower is the smallest disk's.
    const auto label = static_cast<int>(std::clamp<std::uint64_t>(first ? first->key : 1, 1, maxDisks));
    return {{1, false}, {0, false}, {label, true}};
}

/// A board shows its rods from the left, so play must not put names of its own in another order.
std::ptrdiff_t labelsInPlace(const Reading& reading, const Claim& claim) {
    const Values labels = claim.board ? claim.board->values : Values();
    return std::ranges::count_if(
        labels, [&](const auto& label) { return reading.rodOf(label) == static_cast<Rod>(&label - labels.data()); });
}

/// How well a reading suits a list: by the rods that exist, by legal play, and by how near the goal it ends.
/// Play must not choose between the usual names, since breaking the rules is what wrong lists do.
auto rankOf(const Reading& reading, const Claims& claims, std::ptrdiff_t usualness) {
    const Trial trial = reading.trial(claims, reading.start);
    const std::optional<Puzzle>& puzzle = reading.options->puzzle;
    const bool guessed = reading.naming.guessed;
    const bool toGoal = guessed && puzzle && trial.end.disks() == puzzle->disks();
    return std::tuple{!reading.fromLargest || trial.progress >= 3 || alternates(claims),
                      trial.named - trial.entries, // A board that shows the start is an entry only if it is misread.
                      !guessed,
                      guessed ? labelsInPlace(reading, claims[0]) : 0,
                      claims[0].from && !guessed ? usualness : 0,
                      trial.opening >= 2 || guessed ? trial.opening : 0,
                      trial.legal,
                      toGoal ? Count(~solverFor(*puzzle)->distance(trial.end).moves)
                             : Count(guessed ? indexOf(trial.end.rodOf(1)) : 0)};
}

/// The same disks of a tower, counted from its other end.
DiskSet mirrored(DiskSet disks, int height) {
    DiskSet result = 0;
    for (; disks != 0; disks &= disks - 1)
        result |= only(height - std::countr_zero(disks));
    return result;
}

std::variant<Move, Fault> moved(const Position& position, const Move& claimed, const Rules& rules) {
    const auto [disk, from, to] = claimed;
    const std::variant<Move, Refusal> outcome = tryMove(position, from, to, rules);
    if (const Move* move = std::get_if<Move>(&outcome); move && (disk == 0 || disk == move->disk))
        return *move;
    const int top = position.top(from).value_or(disk);
    const bool wrongDisk = disk != 0 && disk != top && from != to;
    Fault fault(wrongDisk ? Fault::Kind::WrongDisk : Fault::Kind::Refused);
    fault.refusal = wrongDisk ? Refusal{.from = from, .to = to, .disk = top} : std::get<Refusal>(outcome);
    fault.namedDisk = wrongDisk ? disk : 0;
    fault.attempt = {from, to};
    return fault;
}

bool givesDirection(const Claim& claim) {
    return claim.from == nullptr && claim.to != nullptr &&
           (claim.to->place == Place::First || claim.to->place == Place::Last);
}

/// The rod that "left" or "+2" leads to, round the ends.
Rod turned(Rod from, const Token& way, int rods) {
    const auto count = static_cast<std::uint64_t>(rods);
    const std::uint64_t distance = way.kind == Kind::Number ? std::min(way.key % oddNumber, count) : 1;
    return static_cast<Rod>((indexOf(from) + (way.place == Place::First ? count - distance : distance)) % count);
}

Values rodsMentionedIn(const Claims& claims) {
    Values mentions = claims[0].board ? claims[0].board->values : Values();
    for (const Claim& claim : claims)
        std::ranges::copy_if(std::array{claim.from, claim.to}, std::back_inserter(mentions),
                             [](const Token* rod) { return rod != nullptr && rod->kind != Kind::Missing; });
    return mentions;
}

} // namespace

bool Claim::mayMisread(Tokens line) const {
    if (disk && disk->isLongName())
        return true;
    return from != nullptr && to != nullptr && shareALine(from, to) &&
           (labelOf(line, from) == Role::To || describesADisk(line, from) || (to < from && to[1].isOneOf(".")));
}

Reading Reading::of(const Claims& claims, const Options& options) {
    const Claim& first = claims[0];
    const auto numberings = numberingsFor(claims, options);
    const std::vector<std::uint64_t> diskNames = diskNamesIn(claims, options);
    const bool numbered = first.to != nullptr && first.to->kind == Kind::Number; // A distance may lack its sign.
    const bool mayTurn = givesDirection(first) || (numbered && std::ranges::any_of(claims, givesDirection));

    std::optional<std::pair<Reading, decltype(rankOf({}, {}, 0))>> best;
    for (std::ptrdiff_t usualness = 0;
         const Naming& naming : namingsFor(rodsMentionedIn(claims), !first.from, options)) {
        for (const auto& [smallest, fromLargest] : numberings) {
            for (int turns = 0; turns <= (mayTurn ? 1 : 0); ++turns) {
                Reading reading{&options, naming, smallest, fromLargest, turns == 1};
                reading.sized = options.puzzle || first.board != nullptr || fromLargest;
                reading.start = startOf(reading, claims);
                reading.diskNames = diskNames;
                if (const auto rank = rankOf(reading, claims, usualness); !best || rank > best->second)
                    best = {reading, rank};
            }
        }
        --usualness;
    }
    return best ? best->first : Reading();
}

void Reading::learnDiskName(const Claim& claim) {
    if (claim.disk != nullptr && !diskNames.empty() && diskNames.size() < maxDisks)
        addDiskName(diskNames, *claim.disk);
}

bool Reading::namesARod(const Claim& claim) const {
    if (!claim.board)
        return rodOf(claim.from) || rodOf(claim.to);
    const Values& labels = claim.board->values;
    return labels.empty() || std::ranges::any_of(labels, [this](auto* label) { return rodOf(label).has_value(); });
}

bool Reading::namesRods(const Claim& claim) const {
    if (claim.board)
        return std::ranges::all_of(claim.board->values, [this](auto* label) { return rodOf(label).has_value(); });
    if (turns && claim.to) // A distance to the right may lack its sign.
        return givesDirection(claim) || claim.to->key < naming.keys.size();
    return rodOf(claim.to) && (claim.from == nullptr || rodOf(claim.from));
}

Position Reading::positionOf(const Record& board) const {
    Position position;
    for (const Rod printed : options->rulesInPlay().rods()) {
        const DiskSet disks = board.board.disksOn(printed);
        const Token* label = board.values.empty() ? nullptr : board.values[indexOf(printed)];
        position = position.placing(fromLargest ? mirrored(disks, board.board.disks()) : disks,
                                    rodOf(label).value_or(printed));
    }
    return position;
}

std::variant<Move, Fault> Reading::play(const Position& position, const Claim& claim) const {
    const Rules& rules = options->rulesInPlay();
    if (claim.board) {
        const Position next = positionOf(*claim.board);
        if (!oneDiskApart(position, next))
            return Fault(Fault::Kind::NotOneMove);
        return moved(position, moveBetween(position, next), rules);
    }
    if (!namesRods(claim))
        return Fault(claim.to ? Fault::Kind::NotARod : Fault::Kind::Incomplete);
    int disk = 0;
    if (claim.disk && (claim.disk->kind == Kind::Word || claim.disk->kind == Kind::Name)) {
        const auto named = std::ranges::find(diskNames, claim.disk->key);
        disk = named == diskNames.end() ? 0 : 1 + static_cast<int>(named - diskNames.begin());
        if (!claim.from && (disk == 0 || disk > position.disks()))
            return Fault(Fault::Kind::NoSuchDisk);
    } else if (claim.disk) {
        const int beyond = static_cast<int>(std::min<std::uint64_t>(claim.disk->key, maxDisks + 1)) - smallestLabel;
        disk = 1 + (fromLargest ? -beyond : beyond);
        // A largest disk that is number 0 may first move long after the start was chosen without it.
        if (fromLargest && !options->puzzle && disk == position.disks() + 1 && disk <= maxDisks)
            return play(position.with(disk, start.rodOf(1)), claim);
        if (disk < 1 || disk > position.disks())
            return Fault(Fault::Kind::NoSuchDisk);
    }
    const Rod from = rodOf(claim.from).value_or(position.rodOf(std::max(disk, 1)));
    const Rod to = turns ? turned(from, *claim.to, rules.rodCount()) : *rodOf(claim.to);
    return moved(position, {disk, from, to}, rules);
}

Trial Reading::trial(const Claims& claims, const Position& position) const {
    Trial trial{.claims = claims.size(), .end = position};
    int lastDisk = 0;
    for (const Claim& claim : claims) {
        if (claim.board != nullptr && positionOf(*claim.board) == trial.end) {
            trial.repeats += static_cast<int>(trial.entries > 0 && !solves(trial.end));
            continue;
        }
        const std::variant<Move, Fault> outcome = play(trial.end, claim);
        if (const Move* move = std::get_if<Move>(&outcome)) {
            ++trial.legal;
            trial.opening += trial.opening == trial.entries ? 1 : 0;
            trial.progress +=
                trial.opening > trial.entries && std::exchange(lastDisk, move->disk) != move->disk ? 1 : 0;
            trial.end = trial.end.after(*move);
        } else if (claim.board) {
            trial.end = positionOf(*claim.board);
        } else if (const auto& fault = std::get<Fault>(outcome); fault.attempt && fault.refusal.disk > 0) {
            // What follows a fault still tells how the list is to be read.
            trial.end = trial.end.with(fault.refusal.disk, fault.attempt->to);
        }
        ++trial.entries;
        trial.named += namesRods(claim) ? 1 : 0;
        trial.credible += namesRods(claim) && (!claim.from || claim.from->key != claim.to->key) ? 1 : 0;
    }
    return trial;
}

bool Reading::solves(const Position& position) const {
    if (options->puzzle && !options->anyGoal)
        return position == options->puzzle->goal;
    const int disks = disksGiven(largestOf(position.differences(start)));
    return position != start && position == start.withTower(disks, position.rodOf(1));
}

} // namespace hanoi::movelist
