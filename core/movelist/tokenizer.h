#pragma once

#include "core/movelist/lines.h"
#include "core/movelist/options.h"
#include "core/movelist/vocabulary.h"

namespace hanoi::movelist {

/// Cuts text into values, words and punctuation. Comments, colour codes and other symbols leave no token.
class Tokenizer {
public:
    explicit Tokenizer(std::optional<RodNames> rods) : m_rods(std::move(rods)) {}

    void tokenize(const Piece& piece, std::vector<Token>& tokens);

private:
    // Each reads from the front of m_rest, and returns the bytes it took.
    std::size_t readWord();
    void readLetter(char single);
    std::size_t readNumber();
    std::size_t readSymbol();

    [[nodiscard]] char peek(std::size_t ahead) const { return ahead < m_rest.size() ? m_rest[ahead] : ' '; }
    [[nodiscard]] char behind(std::size_t back) const { return back <= offset() ? m_text[offset() - back] : ' '; }
    [[nodiscard]] std::size_t offset() const { return m_text.size() - m_rest.size(); }
    [[nodiscard]] bool isEquation() const;
    [[nodiscard]] bool followsFrenchSource() const;
    [[nodiscard]] bool followsLetter() const;
    [[nodiscard]] std::optional<Value> givenName(std::string_view word) const;
    [[nodiscard]] std::optional<Kind> punctuation(char32_t symbol) const;
    void add(Kind kind, Value value = {});

    std::optional<RodNames> m_rods;
    std::vector<Token>* m_tokens = nullptr;
    std::string_view m_text;
    std::string_view m_rest;
    bool m_afterSpace = false;
    bool m_inQuotes = false;
    bool m_inAngles = false;
    bool m_inComment = false;
};

/// The values that the names stand for in a list, or nothing if they can't be told apart there.
std::optional<std::array<Value, 3>> valuesOf(const RodNames& rods);

} // namespace hanoi::movelist
