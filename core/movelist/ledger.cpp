#include "core/movelist/ledger.h"

#include "core/movelist/judge.h"
#include "core/movelist/words.h"

namespace hanoi::movelist {

void Ledger::open(const Position& start) {
    m_listsBefore += list.listed > 0 ? 1 : 0;
    const int size = std::max(m_latest.largestMoved, largestOf(list.listed) - 1);
    m_largestFailed = std::max(m_largestFailed, list.fault ? size : 0);
    // A driver's list is whole, and only the line that it shares with a heading has other words.
    const std::uint64_t reworded = list.rewordedLines.count;
    m_followsFreeText =
        m_followsFreeText || (isWhole() ? reworded > 1 : reworded > 0 || m_latest.leftovers.partMoves());
    m_hasLooseMoves = list.listed == 0 ? m_hasLooseMoves : list.listed == 1 || !isWhole();
    m_mayBePart = m_mayBePart || (list.listed > 0 && beginsElsewhere(start));
    m_latest = {.startRod = start.rodOf(1)};
    m_since.stray.reset();
    list = {};
    list.position = start;
}

void Ledger::play(const Reading& reading, const Claim& claim, const Record& record, bool afterBreak) {
    if (afterBreak) {
        m_latest.listedAtBreak = list.listed;
        m_latest.afterBreak = stretch.laterList(record);
    }
    if (list.listed == 0) {
        m_before = std::exchange(m_since, {});
        list.firstLine = record.anchor().line;
    }
    // A program may word its moves oddly, but then they are all alike, and each has a line.
    const bool free = (record.shape == matched || list.rewordedLines.count > 0) && reading.options->pattern.empty();
    if (free && !excuse && claim.mayMisread(record.text))
        excuse = stretch.strayLine(record);
    const Token& last = record.values.empty() || record.isBoard() ? record.text.back() : *record.values.back();
    const char* end = last.text.data() + last.text.size();
    const std::variant<Move, Fault> outcome = list.fault ? Move() : reading.play(list.position, claim);
    add(*reading.options, std::get_if<Move>(&outcome), last.line, end);
    if (const Fault* fault = std::get_if<Fault>(&outcome))
        list.fault.emplace(stretch.faultAt(*fault, record)).end = stretch.offsetOf(end);
}

void Ledger::add(const Options& options, const Move* move, std::uint64_t line, const char* end) {
    if (m_since.stray && (!list.fault || list.moves < 2))
        doubt(*m_since.stray); // Even past a fault it tells of a misreading, if hardly any move was legal.
    m_since.stray.reset();
    m_since.total.reset();
    m_since.crash.reset();
    ++list.listed;
    passLine(line, false);
    m_latest.linesPlayed += std::exchange(list.lastLine, line) < line ? 1 : 0;
    m_latest.leftovers.close();
    if (list.fault || !move)
        return;
    list.position = list.position.after(*move);
    m_latest.largestMoved = std::max(m_latest.largestMoved, move->disk);
    if (list.moves++ < std::max<std::size_t>(options.movesToKeep, 1)) {
        list.kept.push_back({move->from, move->to});
        list.keptEnds.insert(list.keptEnds.end(), options.keepOffsets ? 1 : 0, stretch.offsetOf(end));
    }
}

void Ledger::passLine(std::uint64_t line, bool namesRods) {
    m_lines += std::exchange(m_lastLine, line) < line ? 1 : 0;
    if (namesRods)
        m_rodLines.add(line);
}

void Ledger::pass(const Record& record, bool namesRods, bool stray) {
    for (const Token& token : record.text) {
        if (!isBlank(token))
            passLine(token.line, namesRods && &token == &record.anchor());
    }
    m_latest.strays += stray ? 1 : 0;
    m_hasLooseMoves = m_hasLooseMoves || (stray && !record.values.empty());
    if (stray && !m_since.stray)
        m_since.stray = stretch.strayLine(record);
    const std::optional<std::uint64_t> total = totalIn(record.text);
    if (namesRods && list.listed > 0 && !m_latest.passedInside && !isComment(record.text) && total != list.listed)
        m_latest.passedInside = stretch.strayLine(record);
    m_latest.leftovers.pass(record, list, stretch);
    if (ofBoards && !list.fault)
        m_latest.leftovers.noteNumbers(record, list.moves, stretch);
    if (tellsOfCrash(record.text))
        m_since.crash = stretch.faultAt(Fault(), record);
    // The total that stands nearest to the moves is theirs. After a crash the figures are of something else.
    if (total && total < oddNumber && !m_since.crash && (!m_since.total || list.listed == 0))
        m_since.total = total;
}

void Ledger::addReworded(const Record& record) {
    list.rewordedLines.add(record.anchor().line);
    m_latest.leftovers.noteOdd(record, stretch);
}

/// What suggests that a verdict comes from how the list was read, and not from its moves.
std::optional<Fault> Ledger::doubtOn(const Report& report, const Reading& reading) const {
    // Any long text has a few lines that look like moves. With no puzzle given, they would pass for one disk's.
    const std::uint64_t others = linesPassedOver();
    const bool lone = report.puzzleAssumed && report.position.disks() == 1;
    if ((lone && others > 20) || (!plain && list.moves < 3 && list.listed < 7 && others > (4 * list.listed) + 1))
        return Fault(Fault::Kind::NoMoves);
    // A traceback quotes the calls that led to the crash.
    if (!worded && list.moves == 0 && m_before.crash && m_before.crash->text.starts_with("Traceback") && m_since.crash)
        return Fault(Fault::Kind::NoMoves);
    // Every legal move solves some puzzle of one disk, so it must be all that there is.
    if (lone && report.verdict == Verdict::Optimal && (m_hasLooseMoves || m_rodLines.count > 2))
        return Fault(Fault::Kind::LoneMove);
    // It may be the tail of a longer list that went wrong.
    if (report.puzzleAssumed && (m_mayBePart || m_largestFailed > report.position.disks()))
        return Fault(Fault::Kind::LaterList);
    // A whole answer's length after a break may be a list of its own, which only happens to go on from the last.
    if (!list.fault && m_latest.listedAtBreak > 0 && list.listed - m_latest.listedAtBreak == report.optimal)
        return m_latest.afterBreak;
    // If only the smallest disk moves, the other moves may be in the lines passed over.
    if (m_latest.passedInside && m_latest.largestMoved == 1 && !list.fault &&
        (list.listed > 2 || report.verdict == Verdict::Solved))
        return m_latest.passedInside;
    return report.verdict <= Verdict::Solved ? std::nullopt : doubtOnAFailure(report, reading);
}

/// A misread list nearly always fails, so a failure has more to prove than a solution.
std::optional<Fault> Ledger::doubtOnAFailure(const Report& report, const Reading& reading) const {
    if (excuse)
        return excuse;
    // If the first disk can't be taken from the tower, the real start may be passed over. A pattern may miss it too.
    if (list.moves == 0 && list.fault && list.fault->kind != Fault::Kind::WrongDisk && m_latest.passedInside &&
        m_rodLines.count > list.listed + 1)
        return m_latest.passedInside;
    const bool guessesShape = reading.options->pattern.empty();
    if (std::optional<Fault> line = m_latest.leftovers.asABaseCase(report, plain, worded); line && guessesShape)
        return line;
    if (std::optional<Fault> line = m_latest.leftovers.asABoard(report))
        return line;
    // Where the wording changes all the time, the end of a list may have been taken for another.
    if (m_followsFreeText && list.listed + 1 < report.optimal)
        return Fault(Fault::Kind::LaterList);
    if (std::optional<Fault> names = doubtOnTheNames(report, reading))
        return names;
    // Half of a character in an unknown encoding may look like a rod's letter.
    if (list.fault && list.moves < 3 && m_lines > 2 * m_latest.linesPlayed &&
        list.fault->text.find("\uFFFD") != std::string::npos)
        return Fault(Fault::Kind::NotText);
    // A crash prints lines that could hide moves too.
    if (m_since.crash || m_before.crash)
        return std::nullopt;
    if (std::optional<Fault> line = m_latest.leftovers.asFreeText(report, worded); line && guessesShape)
        return line;
    // With more strays than moves, the strays may be the list.
    if (m_latest.strays < std::max<std::uint64_t>(list.listed, 3))
        return std::nullopt;
    return m_before.stray ? m_before.stray : m_since.stray;
}

/// A list may only fail because its names for the rods or the disks were guessed.
std::optional<Fault> Ledger::doubtOnTheNames(const Report& report, const Reading& reading) const {
    // With fewer words than disks, "medium" may stand for several.
    const auto words = std::ssize(reading.diskNames);
    if (list.fault && list.fault->kind == Fault::Kind::WrongDisk && words > 1 && words < report.position.disks())
        return Fault(Fault::Kind::UnclearSlots);
    const bool guessed = reading.naming.guessed;
    const bool unnamedRod = std::ranges::count(reading.naming.keys, unnamed) > 0;
    // Three moves should name every rod, so even one line that was passed over may hold the missing name.
    const bool lacksAName = unnamedRod && list.listed > 2 && m_rodLines.count > 0;
    const bool oddLines = m_rodLines.count > 1 || list.rewordedLines.count > 0 || lacksAName;
    const bool otherName = list.fault && list.fault->kind == Fault::Kind::NotARod;
    if ((guessed && (report.strayTower() || list.moves == 0)) || ((guessed || unnamedRod) && (oddLines || otherName)))
        return Fault(Fault::Kind::UnknownRods);
    return std::nullopt;
}

Report Ledger::report(const Reading& reading, const Style& style, const Options& options) const {
    Report report = list;
    std::optional<Fault> doubt = m_latest.doubt || list.listed > 0 ? m_latest.doubt : Fault(Fault::Kind::NoMoves);
    if (!doubt) {
        judge(report, reading.start, reading.disksGiven(m_latest.largestMoved), options);
        report.style = style;
        doubt = doubtOn(report, reading);
    }
    if (doubt) {
        report = {.fault = doubt, .alternatives = list.alternatives, .puzzle = options.puzzle};
    } else {
        report.rodLinesPassed = m_rodLines;
        const bool echoesInput = std::cmp_equal(m_before.total.value_or(0), report.position.disks());
        const auto total = m_since.total || m_listsBefore > 0 || echoesInput ? m_since.total : m_before.total;
        report.wrongTotal = total == list.listed ? std::nullopt : total;
    }
    report.listsBefore = m_listsBefore;
    report.linesPassedOver = linesPassedOver();
    // A program's errors may come first, since its output waits in a buffer.
    // But one that says "Error" and then solves the puzzle has only refused its input.
    const Fault early = m_before.crash.value_or(Fault());
    const bool wentOn = report.verdict <= Verdict::Solved && early.text.starts_with("Error");
    const Fault crash = m_since.crash.value_or(wentOn ? Fault() : early);
    report.crashLine = crash.line;
    report.crash = crash.text;
    return report;
}

} // namespace hanoi::movelist
