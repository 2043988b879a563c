#pragma once

#include "core/movelist/decoder.h"
#include "core/movelist/reading.h"
#include "core/movelist/sentences.h"
#include "core/movelist/table.h"
#include "core/movelist/tokenizer.h"

namespace hanoi::movelist {

/// Checks a move list of any length in constant memory. Bytes become lines, tokens, fields and entries. Each style
/// that the list could be in is played alongside the others, and the best fit is chosen at the end.
class Reader {
public:
    explicit Reader(Options options);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// How the input is cut into chunks makes no difference.
    void feed(std::string_view bytes) { read(m_decoder.decode(bytes, false)); }

    /// Whether the input is past a limit or is not text, so that more of it would change nothing.
    [[nodiscard]] bool refused() const { return m_refusal.has_value(); }

    [[nodiscard]] std::uint64_t movesListed() const { return m_listed; }

    [[nodiscard]] Report finish();

private:
    void read(std::string_view text);
    void read(const Piece& piece);
    void readTable();
    void take(const Entry& entry);
    void begin(const Entry& first);
    [[nodiscard]] bool wasPreamble(const Entry& entry) const;
    [[nodiscard]] Report settle() const;
    [[nodiscard]] Report unreadable(Fault fault) const;

    Options m_options;
    Decoder m_decoder;
    Lines m_lines;
    Tokenizer m_tokenizer;
    std::vector<Token> m_tokens;
    std::optional<Table> m_table;
    Entries m_entries;
    Sentences m_sentences;
    std::vector<Reading> m_readings; ///< The more usual styles first.
    std::optional<Fault> m_refusal;

    Entry m_first;
    bool m_onlyStates = true; ///< Every entry so far may have been a rod's disks.
    bool m_midLine = false;
    std::uint64_t m_listed = 0;
    std::uint64_t m_textLines = 0;
    std::uint64_t m_moveLines = 0;
    std::uint64_t m_lastMoveLine = 0;
};

} // namespace hanoi::movelist
