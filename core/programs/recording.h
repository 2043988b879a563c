#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::programs {

/// Why a run is over.
struct Ending {
    enum class Kind : std::uint8_t {
        Done,
        Syntax,
        Exception,
        TooDeep,
        TooManySteps,
        TooMuchOutput,
        TooMuchMemory,
        // The tracer can't report these itself.
        TooSlow,
        Stopped,
        Died,
    };

    Kind kind = Kind::Died;
    int line = 0;       ///< From 1; 0 if it is on no line of the program.
    std::string text{}; ///< What Python said.
};

struct Value {
    std::string_view name;
    std::string_view text;  ///< As Python would show it.
    std::string_view label; ///< What it would be called if it were a rod. Empty if it has no such name.

    [[nodiscard]] std::optional<int> number() const;
};

/// The variables in an event of the tracer.
std::vector<Value> valuesIn(std::string_view fields);

/// What a student's program did, as resources/programs/tracer.py wrote it down. It knows nothing about disks.
class Recording {
public:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// Call 0 is the module. Calls are in the order in which they began.
    struct Call {
        std::string_view function;
        std::string_view arguments;
        int line = 0; ///< Where the function is defined.
        Index caller = none;
        Index firstStep = 0;
        Index lastStep = 0;
        Index printedBefore = 0; ///< Bytes of output.
        Index printedAfter = 0;
        bool returned = false;

        [[nodiscard]] bool sameFunction(const Call& other) const {
            return line == other.line && function == other.function;
        }
    };

    /// A call at one moment. Following `below` gives the whole stack, so steps share what they have in common.
    struct Frame {
        Index call = 0;
        Index below = none;
        int line = 0;
        std::string_view variables;
    };

    struct Step {
        enum class Kind : std::uint8_t { Start, Enter, Line, Print, Return };

        Kind kind = Kind::Start;
        Index frame = none;
        Index printed = 0;
    };

    /// An answer to input() that may not be what the program asked for.
    struct Guess {
        std::string_view answer;
        Index printed = 0;
    };

    /// `unreported` is the ending if the events have none. Reading stops at the first event that makes no sense.
    Recording(std::string events, Ending::Kind unreported);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    std::vector<Call> calls;
    std::vector<Frame> frames;
    std::vector<Step> steps{Step{}};
    std::string output;
    std::optional<Index> askedAt; ///< How much it had printed when it read the disk count.
    std::vector<Guess> guesses;
    Ending ending;
    Index endingStep = 0; ///< Where the exception was raised, or else the last step.

private:
    std::string m_events; ///< All the views point into this.
};

} // namespace hanoi::programs
