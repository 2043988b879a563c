#include "core/movelist/reader.h"

namespace hanoi::movelist {

constexpr std::size_t bufferSize = std::size_t{64} << 10U;

Reader::Reader(Options options) : m_options(std::move(options)) {
    for (const std::string& name : m_options.rodNames())
        m_names.push_back(tokensOf(name)); // Their text is not used.
    // In a list of directions, the first name means leftwards and the last rightwards.
    if (!m_names.empty() && !m_names.front().empty() && !m_names.back().empty())
        std::tie(m_names.front()[0].place, m_names.back()[0].place) = std::pair{Place::First, Place::Last};
}

void Reader::read(std::string_view text) {
    static const std::string tooDeep(maxNesting + 1, '[');
    while (!text.empty() && !refused()) {
        const std::size_t checked = m_buffer.size() - std::min(m_buffer.size(), tooDeep.size());
        const std::string_view taken = text.substr(0, bufferSize - m_buffer.size());
        m_buffer += taken;
        text.remove_prefix(taken.size());
        if (const bool binary = taken.find('\0') != std::string_view::npos;
            binary || m_buffer.find(tooDeep, checked) != std::string::npos)
            m_refusal = Fault(binary ? Fault::Kind::NotText : Fault::Kind::TooDeep);
        else if (m_buffer.size() == bufferSize)
            digest(false);
    }
}

bool Reader::beginsMidLine(std::string_view text) const {
    return text.data() == m_buffer.data() ? m_midLine : text.data()[-1] != '\n' && text.data()[-1] != '\r';
}

std::vector<Token> Reader::tokensIn(std::string_view text) const {
    std::vector<Token> tokens = tokensOf(text, m_stretch.line, m_names);
    removeMargin(m_margin, tokens, beginsMidLine(text));
    return withNamesParted(cutToFit(std::move(tokens), m_options.pattern), m_names);
}

/// Reads most of the buffer. Unless the input ends there, the rest waits until what follows it can be seen.
void Reader::digest(bool last) {
    m_stretch.text = m_buffer;
    m_follower.skim(m_stretch);
    std::string_view text = m_stretch.text;
    if (last || text.size() > bufferSize / 2) {
        if (m_stretch.offset == 0 && m_options.pattern.empty())
            m_margin = marginOf(tokensOf(text));
        std::vector<Token> tokens = tokensIn(text);
        if (!m_options.rods && movesListed() == 0 && m_stretch.offset < 8 * bufferSize) {
            const bool hadNames = !m_names.empty();
            m_names = wordsUsedAsNames(tokens);
            if (hadNames || !m_names.empty())
                tokens = tokensIn(text);
        }
        const Tokens rest =
            m_follower.read(text.data(), tokens, tokens.data() + tokens.size() - (last ? 0 : tokens.size() / 8));
        const Tokens done = Tokens(tokens).first(tokens.size() - rest.size());
        const char* end = rest.empty() ? text.data() + text.size() : done.back().text.data() + done.back().text.size();
        text = {end, text.data() + text.size()};
        m_stretch.line += static_cast<std::uint64_t>(std::ranges::count_if(done, &Token::endsFileLine));
        m_stretch.offset = m_stretch.offsetOf(end);
    }
    m_midLine = beginsMidLine(text);
    m_buffer.erase(0, m_buffer.size() - text.size());
}

Report Reader::finish() {
    read(m_decoder.decode({}, true));
    if (refused())
        return {.fault = m_refusal, .puzzle = m_options.puzzle};
    digest(true);
    return m_follower.report();
}

} // namespace hanoi::movelist
