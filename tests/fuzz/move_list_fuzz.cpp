#include "core/movelist/reader.h"
#include "tests/fuzz/fuzz.h"

using namespace hanoi;
using namespace hanoi::movelist;

namespace {

Report check(std::string_view text, const Options& options, std::size_t chunk) {
    Reader reader(options);
    for (std::size_t done = 0; done < text.size(); done += chunk)
        reader.feed(text.substr(done, chunk));
    return reader.finish();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Options options;

    if (size % 2 == 0)
        options.puzzle = Puzzle::classic(3);
    if (size % 5 == 0)
        options.columns = {Role::Step, Role::To, Role::From, Role::Disk};
    if (size % 7 == 0)
        options.rods = {"one", "2", "C"};

    if (size % 13 == 0)
        options.pattern = "{} {to} from {} {from}";
    if (size % 11 == 0)
        options.pattern = size % 4 < 2 ? "{disk}{from}{to} {}" : "{disk}th {from}to{to}";
    if (size % 17 == 0)
        options.rules = Rules(4, Rules::Kind::Cyclic);
    options.anyGoal = size % 3 == 0;

    // Some inputs are repeated until they are longer than the reader holds at once.
    std::string text(asText(data, size));
    while (size % 509 == 100 && text.size() < 200'000)
        text += text;
    options.movesToKeep = text.size();
    const Report report = check(text, options, text.size());
    const Report inChunks = check(text, options, 1 + (size % 11));
    require(report.verdict == inChunks.verdict && report.moves == inChunks.moves);
    require(report.fault.has_value() == (report.verdict >= Verdict::Illegal));
    if (report.verdict == Verdict::Unreadable || !report.puzzle)
        return 0;

    // The moves it calls legal are so in the puzzle it names, and lead where it says.
    Position position = report.puzzle->start;
    for (const auto [from, to] : report.kept)
        position = position.after(std::get<Move>(tryMove(position, from, to, report.puzzle->rules)));
    require(position == report.position);
    return 0;
}
