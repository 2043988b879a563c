#include "core/programs/recording.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace hanoi::programs {
namespace {

using Index = Recording::Index;
using Kind = Recording::Step::Kind;

/// Removes and returns the text up to a separator, which is dropped.
std::string_view cut(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

std::optional<int> toNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

/// Plays the events in order, keeping track of the stack.
class EventReader {
public:
    EventReader(Recording& recording, std::string_view events) : m_recording(recording), m_rest(events) {}

    void readAll() {
        // An event with no line break was cut off when the process was killed.
        while (m_rest.find('\n') != std::string_view::npos && read(cut(m_rest, '\n'))) {
        }
        Ending& ending = m_recording.ending;
        if (ending.kind == Ending::Kind::Done)
            m_recording.steps.push_back({Kind::Line, Recording::none, printed()});
        const bool raised = ending.kind == Ending::Kind::Exception || ending.kind == Ending::Kind::TooMuchMemory;
        m_recording.endingStep = raised ? m_raisedAt.value_or(lastStep()) : lastStep();
        if (ending.line == 0 && !m_stack.empty())
            ending.line = top().line;
        while (!m_stack.empty())
            leave();
    }

private:
    bool read(std::string_view event) {
        const char letter = event.empty() ? ' ' : event.front();
        std::string_view fields = event.substr(std::min<std::size_t>(event.size(), 1));
        const int number = letter == 'e' ? 0 : toNumber(cut(fields, '\t')).value_or(0);
        if (m_stack.empty() && std::string_view("vlrsx").find(letter) != std::string_view::npos)
            return false;
        switch (letter) {
        case 'c': enter(number, fields); return true;
        case 'v': top().variables = fields; return true;
        case 'l':
            top().line = number;
            addStep(Kind::Line);
            return true;
        case 'r':
            if (top().call > 0)
                addStep(Kind::Return);
            m_recording.calls[top().call].returned = true;
            [[fallthrough]];
        case 's': leave(); return true;
        case 'g': return resume(static_cast<Index>(number));
        case 'x':
            addStep(Kind::Line);
            m_raisedAt = lastStep();
            return true;
        case 'i': m_recording.askedAt = m_recording.askedAt.value_or(static_cast<Index>(number)); return true;
        case 'a': m_recording.guesses.push_back({fields, static_cast<Index>(number)}); return true;
        case 'o': print(std::min(static_cast<std::size_t>(number), m_rest.size())); return true;
        case 'e': end(fields); return false;
        default: return false;
        }
    }

    void enter(int line, std::string_view fields) {
        const std::string_view function = cut(fields, '\t');
        const auto call = static_cast<Index>(m_recording.calls.size());
        const Index caller = m_stack.empty() ? 0 : top().call;
        m_recording.calls.push_back({function, fields, line, call == 0 ? Recording::none : caller});
        m_leftAs.emplace_back();
        push({call, Recording::none, line, fields});
        if (call > 0)
            addStep(Kind::Enter);
        m_recording.calls[call].firstStep = lastStep();
        m_recording.calls[call].printedBefore = printed();
    }

    bool resume(Index call) {
        if (call < m_leftAs.size())
            push(m_leftAs[call]);
        return call < m_leftAs.size();
    }

    void push(Recording::Frame frame) {
        frame.below = keepTop();
        m_stack.push_back(frame);
    }

    void leave() {
        m_recording.calls[top().call].lastStep = lastStep();
        m_recording.calls[top().call].printedAfter = printed();
        m_leftAs[top().call] = top();
        m_stack.pop_back();
    }

    void print(std::size_t size) {
        m_recording.output += m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        addStep(Kind::Print);
    }

    void end(std::string_view fields) {
        // In the order of Ending::Kind.
        constexpr std::array reasons{"done", "syntax", "error", "depth", "steps", "output", "memory"};
        const auto* reason = std::ranges::find(reasons, cut(fields, '\t'));
        const int line = toNumber(cut(fields, '\t')).value_or(0);
        if (reason != reasons.end())
            m_recording.ending = {static_cast<Ending::Kind>(reason - reasons.begin()), line, std::string(fields)};
    }

    /// Stores the innermost frame as it is now.
    Index keepTop() {
        if (m_stack.empty())
            return Recording::none;
        m_recording.frames.push_back(top());
        return static_cast<Index>(m_recording.frames.size() - 1);
    }

    void addStep(Kind kind) { m_recording.steps.push_back({kind, keepTop(), printed()}); }
    Recording::Frame& top() { return m_stack.back(); }
    [[nodiscard]] Index lastStep() const { return static_cast<Index>(m_recording.steps.size() - 1); }
    [[nodiscard]] Index printed() const { return static_cast<Index>(m_recording.output.size()); }

    Recording& m_recording;
    std::string_view m_rest;
    std::vector<Recording::Frame> m_stack;
    std::vector<Recording::Frame> m_leftAs; ///< For each call, so that a generator can go on from there.
    std::optional<Index> m_raisedAt;
};

} // namespace

std::optional<int> Value::number() const {
    return toNumber(text);
}

std::vector<Value> valuesIn(std::string_view fields) {
    std::vector<Value> values;
    while (!fields.empty()) {
        std::string_view field = cut(fields, '\t');
        Value value{cut(field, '='), cut(field, '\x1f'), field};
        if (value.number())
            value.label = value.text;
        else if (value.text.size() > 2 && (value.text.front() == '\'' || value.text.front() == '"'))
            value.label = value.text.substr(1, value.text.size() - 2);
        values.push_back(value);
    }
    return values;
}

Recording::Recording(std::string events, Ending::Kind unreported) : ending{unreported}, m_events(std::move(events)) {
    EventReader(*this, m_events).readAll();
}

} // namespace hanoi::programs
