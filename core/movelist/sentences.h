#pragma once

#include "core/movelist/entries.h"
#include "core/movelist/lines.h"

namespace hanoi::movelist {

/// Gives each value its role by the words around it, drops those that are no part of a move, and finds where
/// sentences end.
class Sentences {
public:
    explicit Sentences(Entries& entries) : m_entries(entries) {}

    void read(std::span<const Token> tokens, const Piece& piece);
    void end();

    [[nodiscard]] bool tooDeep() const { return m_depth > maxNesting; }

private:
    /// Which of the coming values are passed over.
    enum class Skip : std::uint8_t { None, Number, Numbers, Value };

    void read(const Token& token);
    void readValue(Value value);
    void readWord(Kind kind);
    void readPunctuation(Kind kind);
    void readFrom();
    void readTo(bool arrow);
    void readDisk(bool plural);
    void readSummary();
    void readColon();
    void readStop();

    bool namesThePurpose(Value value);
    void dropAdjective();
    void expect(Role role, Skip skip = Skip::None);

    /// The value just read, unless it was passed over or something has followed it.
    [[nodiscard]] Field* latest() { return m_latestIsField ? &m_fields.back() : nullptr; }
    [[nodiscard]] bool latestIsPlainNumber() {
        return m_latestIsField && latest()->role == Role::Unknown && !latest()->isRod();
    }
    [[nodiscard]] bool has(Role role) const;
    [[nodiscard]] bool hasRod() const;

    Entries& m_entries;
    std::vector<Field> m_fields;
    Mood m_mood;
    Spot m_spot;
    Role m_expected = Role::Unknown;
    Skip m_skip = Skip::None;
    Kind m_previous = Kind::Stop;
    Kind m_beforeColon = Kind::Stop;
    std::optional<Value> m_key; ///< The name before a colon.
    unsigned m_gap = 0;
    int m_depth = 0;
    int m_listDepth = 0; ///< That of an object's list of moves, once it has begun.
    bool m_afterLabel = false;
    bool m_latestIsField = false;
    bool m_afterRodWord = false;
    bool m_latestFollowsRodWord = false;
    bool m_fromIsGuessed = false; ///< A number became From only because "to" followed it.
};

} // namespace hanoi::movelist
