#include "core/movelist/reader.h"

#include "core/movelist/printed_rods.h"

#include <algorithm>

namespace hanoi::movelist {
namespace {

/// A reading that has stopped and fits this much worse than the best is given up, to save time.
constexpr std::uint64_t hopelessMisfit = 1024;

std::vector<RodNames> usualRodNames() {
    return {{"A", "B", "C"},
            {"1", "2", "3"},
            {"0", "1", "2"},
            {"left", "middle", "right"},
            {"source", "auxiliary", "destination"},
            {"source", "middle", "destination"},
            {"first", "second", "third"},
            {"L", "M", "R"},
            {"L", "C", "R"},
            {"X", "Y", "Z"}};
}

std::vector<Layout> layoutsOf(const Entry& entry) {
    const bool bare = entry.form == Entry::Form::Numbers;
    const std::size_t others = bare ? entry.count - 2 : entry.count;
    if (others == 0 || entry.disk)
        return {Layout::DiskFirst};
    std::vector<Layout> layouts;
    if (bare || entry.leading > 0)
        layouts.push_back(Layout::DiskFirst);
    if (bare || entry.leading < entry.count)
        layouts.push_back(Layout::DiskLast);
    if (others == 1)
        layouts.push_back(Layout::StepOnly);
    return layouts;
}

/// Blank lines, and those that only hold a list's brackets, are not worth a mention.
bool hasText(const Piece& piece, std::span<const Token> tokens) {
    if (tokens.empty())
        return piece.text.find_first_not_of(" \t") != std::string_view::npos;
    return std::ranges::any_of(tokens,
                               [](const Token& token) { return token.kind < Kind::Comma || token.kind == Kind::Bar; });
}

} // namespace

Reader::Reader(Options options)
    : m_options(std::move(options)), m_tokenizer(m_options.rods),
      m_entries([this](const Entry& entry) { take(entry); }), m_sentences(m_entries) {
    m_entries.setColumns(m_options.columns);
}

void Reader::read(std::string_view text) {
    while (!text.empty() && !m_refusal) {
        if (const std::optional<Piece> piece = m_lines.next(text))
            read(*piece);
    }
}

void Reader::read(const Piece& piece) {
    if (piece.text.find('\0') != std::string_view::npos) {
        m_refusal = Fault(Fault::Kind::NotText);
        return;
    }
    m_tokenizer.tokenize(piece, m_tokens);
    if (!m_midLine && hasText(piece, m_tokens))
        ++m_textLines;
    if (!m_midLine && piece.endsLine) {
        dropPrintedRods(m_tokens);
        readTable();
    }
    m_midLine = !piece.endsLine;
    m_sentences.read(m_tokens, piece);
    if (m_sentences.tooDeep())
        m_refusal = Fault(Fault::Kind::TooDeep, piece.line);
}

void Reader::readTable() {
    std::optional<Table> table = Table::headedBy(m_tokens);
    if (!table) {
        if (m_table)
            m_table->spellOut(m_tokens);
        return;
    }
    // Among sentences, "Move disk from to" is one whose values are missing.
    if (m_listed > 0 && !m_table && m_first.disk)
        return;
    if (m_listed == 0 && m_options.columns.empty()) {
        m_entries.setColumns(table->columns());
        m_table = std::move(table);
    }
    // "source,destination" may be a header or a move, so it is read as both; see wasPreamble().
    if (std::ranges::count(m_tokens, Kind::Value, &Token::kind) != 2)
        m_tokens.clear();
}

void Reader::take(const Entry& entry) {
    if (m_listed > 0 && entry.mayBeState && m_first.form == Entry::Form::Worded && !m_first.mayBeState)
        return;
    if (m_listed == 0 || wasPreamble(entry))
        begin(entry);
    m_onlyStates = m_onlyStates && entry.mayBeState;
    m_moveLines += entry.lastLine - std::max(entry.spot.line - 1, m_lastMoveLine);
    m_lastMoveLine = entry.lastLine;

    for (Reading& reading : m_readings)
        reading.take(entry, m_lines);
    if (++m_listed % hopelessMisfit == 0) {
        const std::uint64_t best = std::ranges::min_element(m_readings, {}, &Reading::misfit)->misfit();
        std::erase_if(m_readings, [best](const Reading& reading) {
            return reading.stopped() && reading.misfit() > best + hopelessMisfit;
        });
    }
}

/// Whether this entry shows that those before it were a picture of the start, or "source -> destination".
bool Reader::wasPreamble(const Entry& entry) const {
    if (m_listed == 1 && m_first.from.alphabet == Alphabet::Purpose && !m_first.disk && m_first.count == 0)
        return entry.form != Entry::Form::Broken && entry.from.alphabet != Alphabet::Purpose &&
               entry.to.alphabet != Alphabet::Purpose;
    return m_onlyStates && entry.form == Entry::Form::Worded &&
           std::ranges::none_of(m_readings, [](const Reading& reading) { return reading.played() >= 3; });
}

void Reader::begin(const Entry& first) {
    m_first = first;
    m_listed = m_moveLines = m_lastMoveLine = 0;
    m_readings.clear();
    for (const RodNames& rods : m_options.rods ? std::vector{*m_options.rods} : usualRodNames()) {
        for (const Layout layout : layoutsOf(first)) {
            m_readings.emplace_back(m_options, Style{rods, m_entries.columns(), false}, layout, first);
            const bool namesDisks = first.disk || first.count > (first.form == Entry::Form::Numbers ? 2 : 0);
            if (namesDisks && layout != Layout::StepOnly)
                m_readings.emplace_back(m_options, Style{rods, m_entries.columns(), true}, layout, first);
        }
    }
}

Report Reader::finish() {
    read(m_decoder.decode({}, true));
    if (!m_refusal)
        read(m_lines.rest());
    if (m_refusal)
        return unreadable(*m_refusal);
    m_sentences.end();
    Report report = m_listed == 0 ? unreadable(Fault(Fault::Kind::NoMoves)) : settle();
    report.linesPassedOver = m_textLines - std::min(m_moveLines, m_textLines);
    return report;
}

Report Reader::settle() const {
    const auto rank = [](const Reading& reading) { return std::pair{!reading.possible(), reading.misfit()}; };
    const auto best = rank(*std::ranges::min_element(m_readings, {}, rank));
    std::vector<Report> reports;
    for (const Reading& reading : m_readings) {
        if (rank(reading) == best)
            reports.push_back(reading.report());
    }

    const auto isUnreadable = [](const Report& report) { return report.verdict == Verdict::Unreadable; };
    if (!std::ranges::all_of(reports, isUnreadable))
        std::erase_if(reports, isUnreadable);

    // A list that solves the puzzle as it is usually read does not do so by accident.
    const Verdict usual = reports.front().verdict;
    if (usual <= Verdict::Solved)
        return std::move(reports.front());
    if (const std::optional<Fault>& fault = reports.front().fault; usual == Verdict::Unreadable && fault)
        return unreadable(*fault);
    if (std::ranges::all_of(reports, [usual](const Report& report) { return report.verdict == usual; }))
        return std::move(*std::ranges::max_element(reports, {}, &Report::moves));

    Report ambiguous = unreadable(Fault(Fault::Kind::Ambiguous));
    for (const Report& report : reports)
        ambiguous.alternatives.push_back({report.style, report.verdict});
    return ambiguous;
}

Report Reader::unreadable(Fault fault) const {
    Report report;
    report.fault = std::move(fault);
    report.puzzle = m_options.puzzle;
    return report;
}

} // namespace hanoi::movelist
