#include "app/cli/check.h"

#include "app/cli/english.h"
#include "app/cli/quoting.h"
#include "core/movelist/reader.h"
#include "core/notation.h"

#include <algorithm>
#include <cstdio>
#include <memory>

namespace hanoi::cli {
namespace {

using movelist::Report;
using movelist::Verdict;

constexpr std::size_t chunkBytes = std::size_t{64} << 10U;
constexpr std::size_t movesSearchedForMistake = std::size_t{1} << 16U;

struct Row {
    std::string file;
    Report report;
    std::string reason;

    [[nodiscard]] bool readable() const { return report.verdict != Verdict::Unreadable; }
};

Row check(const std::string& path, const movelist::Options& options) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* file = path == "-" ? stdin : opened.get();

    movelist::Reader reader(options);
    std::string chunk(chunkBytes, '\0');
    bool savedGame = false;
    while (file && std::feof(file) == 0 && std::ferror(file) == 0 && !reader.refused() && !savedGame) {
        const std::string_view bytes(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file));
        savedGame = bytes.substr(0, 64).find(R"("hanoi-game")") != std::string_view::npos;
        reader.feed(bytes);
    }

    Row row{path, {}, {}};
    if (!file || std::ferror(file) != 0 || savedGame) {
        row.reason = savedGame ? "it is a saved game; open it in hanoi and export its moves" : lastError();
        row.report.puzzle = options.puzzle;
        complain("can't read " + path + ": " + row.reason);
    } else {
        row.report = reader.finish();
        row.reason = reasonFor(row.report);
    }
    return row;
}

std::string textOf(const Row& row) {
    const Report& report = row.report;
    std::string text = movelist::printable(row.file) + ": " + nameOf(report.verdict);
    if (report.verdict == Verdict::Illegal)
        text += " at move " + std::to_string(report.moves + 1);
    text += ": " + row.reason + '\n';
    if (const auto& fault = report.fault; fault && !fault->text.empty())
        text += "  line " + std::to_string(fault->line) + ": " + fault->text + '\n';
    return row.readable() ? text + "  " + howItWasRead(report) + '\n' : text;
}

/// A value is empty where the row has none.
using Cells = std::vector<std::pair<std::string_view, std::string>>;

Cells resultOf(const Row& row) {
    const Report& report = row.report;
    const auto ifRead = [&](const std::string& value) { return row.readable() ? value : ""; };
    return {{"file", row.file},
            {"verdict", nameOf(report.verdict)},
            {"start", report.puzzle ? toText(report.puzzle->start) : ""},
            {"goal", report.puzzle ? toText(report.puzzle->goal) : ""},
            {"position", ifRead(toText(report.position))},
            {"moves", std::to_string(report.moves)},
            {"optimal", ifRead(std::to_string(report.optimal))},
            {"wasted", ifRead(decimal(report.wasted()))},
            {"to_go", ifRead(std::to_string(report.toGo))},
            {"passed_over", std::to_string(report.linesPassedOver)},
            {"reading", ifRead(howItWasRead(report))}};
}

Cells reasonOf(const Row& row) {
    const movelist::Fault fault = row.report.fault.value_or(movelist::Fault{});
    return {{"move", row.report.verdict == Verdict::Illegal ? std::to_string(row.report.moves + 1) : ""},
            {"line", fault.line > 0 ? std::to_string(fault.line) : ""},
            {"message", row.reason},
            {"text", fault.text}};
}

std::string membersOf(const Cells& cells) {
    std::string text;
    for (const auto& [name, value] : cells)
        text += (text.empty() ? "" : ", ") + jsonString(name) + ": " + (value.empty() ? "null" : jsonString(value));
    return text;
}

std::string jsonOf(const Row& row) {
    const std::string reason = row.report.verdict >= Verdict::Illegal ? R"("error": {)" + membersOf(reasonOf(row)) + '}'
                                                                      : membersOf({{"note", row.reason}});
    return '{' + membersOf(resultOf(row)) + ", " + reason + "}\n";
}

std::string csvOf(const Row& row, bool header) {
    std::string text;
    for (const Cells& cells : {resultOf(row), reasonOf(row)}) {
        for (const auto& [name, value] : cells)
            text += (text.empty() ? "" : ",") + csvCell(header ? name : value);
    }
    return text + '\n';
}

ExitStatus statusOf(Verdict verdict, bool requireOptimal) {
    if (verdict == Verdict::Unreadable)
        return ExitStatus::Trouble;
    return verdict <= (requireOptimal ? Verdict::Optimal : Verdict::Solved) ? ExitStatus::Done : ExitStatus::ListFailed;
}

} // namespace

ExitStatus checkLists(const std::vector<std::string>& files, movelist::Options options, Format format,
                      bool requireOptimal) try {
    options.movesToKeep = movesSearchedForMistake;
    if (format == Format::Csv)
        print(csvOf({}, true));
    ExitStatus status = ExitStatus::Done;
    for (const std::string& file : files) {
        const Row row = check(file, options);
        status = std::max(status, statusOf(row.report.verdict, requireOptimal));
        if (format == Format::Text)
            print(textOf(row));
        else
            print(format == Format::Json ? jsonOf(row) : csvOf(row, false));
    }
    return status;
} catch (const ClosedPipe&) {
    // Done would vouch for lists that nobody has checked.
    return ExitStatus::Trouble;
}

} // namespace hanoi::cli
