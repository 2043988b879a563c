#include "core/programs/printed_moves.h"

#include "core/movelist/reader.h"

#include <algorithm>

namespace hanoi::programs {
namespace {

using movelist::Options;
using movelist::Report;
using movelist::RodPair;
using movelist::Verdict;
using Index = Recording::Index;

std::optional<std::uint64_t> firstWrongIn(const Report& report) {
    if (!report.firstMistake && report.verdict == Verdict::Illegal)
        return report.moves + 1;
    return report.firstMistake;
}

/// Each move with the offset where its text ends, an illegal one included.
std::vector<std::pair<std::uint64_t, RodPair>> attemptsIn(const Report& report) {
    std::vector<std::pair<std::uint64_t, RodPair>> attempts;
    attempts.reserve(report.keptEnds.size() + 1);
    for (std::size_t move = 0; move < report.keptEnds.size(); ++move)
        attempts.emplace_back(report.keptEnds[move], report.kept[move]);
    if (report.fault && report.fault->attempt)
        attempts.emplace_back(report.fault->end, *report.fault->attempt);
    return attempts;
}

/// Whether the function was called before, as a test driver does for one tower after another.
bool hasEarlierRoot(const Recording& recording, Index root) {
    return std::ranges::any_of(std::span(recording.calls).first(root),
                               [&](const Recording::Call& call) { return call.sameFunction(recording.calls[root]); });
}

/// The names that the function was given for A, B and C. Letters and digits go in order, and words by their part.
std::optional<movelist::RodNames> namesGivenTo(const TowerFunction& function) {
    std::vector<std::string> names;
    for (const Value& argument : function.arguments) {
        if (&argument != &function.arguments[function.count] && !argument.label.empty())
            names.emplace_back(argument.label);
    }
    if (std::ssize(names) != minRods)
        return std::nullopt;
    const bool letters = std::ranges::all_of(names, [](const std::string& name) { return name.size() == 1; });
    if (!letters && !function.named)
        return std::nullopt;
    std::ranges::sort(names, {}, [&](const std::string& name) {
        if (letters)
            return static_cast<int>(static_cast<unsigned char>(name[0]));
        return static_cast<int>(name == function.arguments[function.named->to].label) -
               static_cast<int>(name == function.arguments[function.named->from].label);
    });
    return movelist::parseRodNames(names[0] + ',' + names[1] + ',' + names[2]);
}

} // namespace

PrintedMoves::PrintedMoves(const Recording& recording, const Puzzle& offered, const std::stop_token& stop)
    : puzzle(offered), function(findTowerFunction(recording)), m_output(recording.output) {
    Options options;
    options.movesToKeep = m_output.size();
    options.keepOffsets = true;
    options.rules = offered.rules;
    options.stop = stop;
    // Arguments can't describe a scattered start or goal, so such a puzzle is taken as it is.
    if (!offered.start.towerRod() || !offered.goal.towerRod()) {
        options.puzzle = offered;
        report = read(options);
        return;
    }

    report = read(options);
    if (function && hasEarlierRoot(recording, function->root)) {
        const Index begins = recording.calls[function->root].printedBefore;
        if (report.verdict == Verdict::Optimal && !report.keptEnds.empty() && report.keptEnds.front() <= begins) {
            function.reset(); // It did only a part of the work.
        } else {
            m_skipped = begins;
            report = read(options);
        }
    }
    // A question at the end, such as "Press Enter", is not about the disks.
    const bool asked = recording.askedAt && 2 * std::size_t{*recording.askedAt} <= m_output.size();
    int disks = asked || !report.puzzle ? offered.disks() : report.puzzle->disks();
    if (function) {
        // Some programs pass the largest disk, numbered from 0, in place of the count.
        const bool fromZero =
            asked ? disks == function->disks + 1 : function->arguments[function->count].name == "disk";
        function->uncounted = fromZero && report.style.disksFromZero ? 1 : 0;
        disks = std::min(function->disks + function->uncounted, maxDisks);
        findRods(options);
        findEnds(recording);
    }
    judge(disks, options);
}

Report PrintedMoves::read(const Options& options) const {
    movelist::Reader reader(options);
    reader.feed(m_output.substr(m_skipped));
    Report result = reader.finish();
    for (std::uint64_t& end : result.keptEnds)
        end += m_skipped;
    if (result.fault)
        result.fault->end += m_skipped;
    return result;
}

/// Ties the function's arguments to the rods in the output.
void PrintedMoves::findRods(const Options& options) {
    const auto isUnknownWord = [this](const Value& value) {
        return !value.label.empty() && !value.number() && !rodOf(value);
    };
    const bool unsure = report.verdict == Verdict::Unreadable || report.style.goalAssumed ||
                        std::ranges::any_of(function->arguments, isUnknownWord);
    if (Options named = options; unsure && options.rules.rodCount() == minRods && namesGivenTo(*function)) {
        named.rods = namesGivenTo(*function);
        const Report other = read(named);
        if (!attemptsIn(other).empty()) {
            report = other;
            report.style.goalAssumed = true; // So that judge() passes the names on.
        }
    }
    if (!function->named || !report.puzzle)
        return;
    const Value& from = function->arguments[function->named->from];
    if (const std::optional<int> first = from.number();
        first && !rodOf(from) && report.puzzle->start.rodOf(1) == Rod::A)
        m_firstNumber = first == 0 || first == 1 ? first : std::nullopt;
}

/// Where names don't tell, every move that a call prints itself must run between the same two of its arguments.
/// A slip in the printing would look the same, so the target must also be the usual one.
void PrintedMoves::findEnds(const Recording& recording) {
    ends = function->named;
    const auto attempts = attemptsIn(report);
    if (!ends && !attempts.empty()) {
        const auto firstAfter = [&attempts](std::uint64_t printed) {
            return std::ranges::upper_bound(attempts, printed, {}, [](const auto& each) { return each.first; }) -
                   attempts.begin();
        };
        std::vector<const Recording::Call*> printers(attempts.size());
        for (const Recording::Call& call : std::span(recording.calls).subspan(function->root)) {
            if (call.sameFunction(recording.calls[function->root]))
                std::fill(printers.begin() + firstAfter(call.printedBefore),
                          printers.begin() + firstAfter(call.printedAfter), &call);
        }
        const auto fits = [&](Ends guess) {
            for (std::size_t move = 0; move < attempts.size(); ++move) {
                const std::vector<Value> values = valuesIn(printers[move] ? printers[move]->arguments : "");
                if (std::max(guess.from, guess.to) >= values.size() ||
                    rodOf(values[guess.from]) != attempts[move].second.from ||
                    rodOf(values[guess.to]) != attempts[move].second.to)
                    return false;
            }
            return true;
        };
        if (const auto from = placeOf(Rod::A), to = placeOf(puzzle.rules.lastRod()); from && to && fits({*from, *to}))
            ends = Ends{*from, *to};
    }
    if (!ends)
        return;
    const std::optional<Rod> from = rodOf(function->arguments[ends->from]);
    const std::optional<Rod> to = rodOf(function->arguments[ends->to]);
    if (!from || !to || from == to)
        ends.reset();
}

/// With no known goal, the program gets the one toward which it goes right for longest.
void PrintedMoves::judge(int disks, Options options) {
    Rod start = report.puzzle ? report.puzzle->start.rodOf(1) : puzzle.start.rodOf(1);
    std::vector<Rod> goals{puzzle.goal.rodOf(1)};
    for (const Rod rod : puzzle.rules.rods()) {
        if (rod != goals.front())
            goals.push_back(rod);
    }
    if (ends) {
        start = rodOf(function->arguments[ends->from]).value_or(start);
        goals = {rodOf(function->arguments[ends->to]).value_or(goals.front())};
    }
    std::erase(goals, start);
    if (report.style.goalAssumed)
        options.setRodNames(report.style.rodList());
    const auto merit = [](const Report& each) { return firstWrongIn(each).value_or(each.moves + 1); };
    for (const Rod goal : goals) {
        options.puzzle = Puzzle{Position::tower(disks, start), Position::tower(disks, goal), puzzle.rules};
        if (const Report tried = read(options); goal == goals.front() || merit(tried) > merit(report)) {
            report = tried;
            puzzle = *options.puzzle;
            goalAssumed = goal != goals.front();
        }
        if (report.verdict == Verdict::Optimal)
            break;
    }
    if (const auto from = placeOf(start), to = placeOf(puzzle.goal.rodOf(1));
        !ends && from && to && report.verdict == Verdict::Optimal)
        ends = Ends{*from, *to};
}

/// The place of the one argument of the outermost call that stands for a rod.
std::optional<std::size_t> PrintedMoves::placeOf(std::optional<Rod> rod) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; function && place < function->arguments.size(); ++place) {
        if (place != function->count && rodOf(function->arguments[place]) == rod)
            places.push_back(place);
    }
    return places.size() == 1 ? std::optional{places[0]} : std::nullopt;
}

std::optional<Rod> PrintedMoves::rodOf(const Value& value) const {
    // The reader calls "Tower A" by the word that varies.
    const std::string_view firstWord = value.label.substr(0, value.label.find(' '));
    const std::string_view lastWord = value.label.substr(value.label.rfind(' ') + 1);
    for (const Rod rod : puzzle.rules.rods()) {
        const std::string name = report.style.nameOf(rod);
        const bool named = value.label == name || firstWord == name || lastWord == name;
        if (m_firstNumber ? value.number() == *m_firstNumber + static_cast<int>(rod) : named)
            return rod;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> PrintedMoves::firstWrongMove() const {
    return firstWrongIn(report);
}

} // namespace hanoi::programs
