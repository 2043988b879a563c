#include "app/cli/check.h"

#include "app/cli/english.h"
#include "app/cli/quoting.h"
#include "app/cli/verdict.h"
#include "app/storage/csv.h"
#include "app/storage/game_file.h"
#include "core/movelist/judge.h"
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
    Report report{};
    std::string reason{};
    std::optional<HelpUsed> help{}; ///< For a saved game.

    [[nodiscard]] bool readable() const { return report.verdict != Verdict::Unreadable; }
    [[nodiscard]] std::string reading() const {
        return help ? "a saved game; help used: " + describe(*help) : howItWasRead(report);
    }
};

/// Fails with the cause alone.
Row judge(std::FILE* file, const movelist::Options& options) {
    std::string chunk(chunkBytes, '\0');
    const auto next = [&] {
        const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file);
        if (std::ferror(file) != 0)
            throw Failure(lastError());
        return std::string_view(chunk.data(), size);
    };
    std::string_view bytes = next();
    if (QByteArray saved(bytes.data(), std::ssize(bytes)); storage::looksLikeSavedGame(saved.left(4096))) {
        while (saved.size() <= storage::maxDocumentBytes && !(bytes = next()).empty())
            saved.append(bytes);
        const Game game = storage::decodeGame(saved);
        return {.file = {}, .report = movelist::reportOn(game, options), .help = game.help()};
    }
    movelist::Reader reader(options);
    while (!bytes.empty()) {
        reader.feed(bytes);
        bytes = reader.refused() ? "" : next();
    }
    return {{}, reader.finish()};
}

Row check(const std::string& path, const movelist::Options& options) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    Row row;
    try {
        if (path != "-" && !opened)
            throw Failure(lastError());
        row = judge(opened ? opened.get() : stdin, options);
        row.reason = reasonFor(row.report);
    } catch (const std::exception& failure) {
        row.reason = failure.what();
        row.report.puzzle = options.puzzle;
        complain("can't read " + path + ": " + row.reason);
    }
    row.file = path;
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
    for (const std::string& line : adviceOn(report))
        text += "  " + line + '\n';
    return row.readable() ? text + "  " + row.reading() + '\n' : text;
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
            {"optimal", ifRead(describe(report.fewest))},
            {"wasted", report.proved() ? ifRead(decimal(report.wasted())) : ""},
            {"to_go", ifRead(describe(report.left))},
            {"passed_over", std::to_string(report.linesPassedOver)},
            {"reading", ifRead(row.reading())}};
}

Cells reasonOf(const Row& row) {
    const movelist::Fault fault = row.report.fault.value_or(movelist::Fault{});
    return {{"move", row.report.verdict == Verdict::Illegal ? std::to_string(row.report.moves + 1) : ""},
            {"line", fault.line > 0 ? std::to_string(fault.line) : ""},
            {"message", row.reason},
            {"text", fault.text},
            {"expected", expectedMove(row.report)},
            {"sub_tower", failedTower(row.report)}};
}

Cells detailsOf(const Row& row) {
    const Report& report = row.report;
    const auto unlessZero = [](std::uint64_t number) { return number > 0 ? std::to_string(number) : ""; };
    return {{"first_mistake", unlessZero(report.firstMistake.value_or(0))},
            {"first_line", unlessZero(report.firstLine)},
            {"last_line", unlessZero(report.lastLine)},
            {"lists_before", std::to_string(report.listsBefore)},
            {"wrong_total", report.wrongTotal ? std::to_string(*report.wrongTotal) : ""},
            {"crash", report.crash},
            {"help", row.help ? describe(*row.help) : ""}};
}

std::string membersOf(const Cells& cells) {
    std::string text;
    for (const auto& [name, value] : cells)
        text += (text.empty() ? "" : ", ") + jsonString(name) + ": " + (value.empty() ? "null" : jsonString(value));
    return text;
}

std::string jsonOf(const Row& row) {
    const std::string reason = row.report.verdict >= Verdict::Illegal
                                   ? R"("error": {)" + membersOf(reasonOf(row)) + '}'
                                   : membersOf({{"note", row.reason},
                                                {"expected", expectedMove(row.report)},
                                                {"sub_tower", failedTower(row.report)}});
    return '{' + membersOf(resultOf(row)) + ", " + reason + ", " + membersOf(detailsOf(row)) + "}\n";
}

storage::CsvRow csvOf(const Row& row, bool header) {
    storage::CsvRow texts;
    for (const Cells& cells : {resultOf(row), reasonOf(row), detailsOf(row)}) {
        for (const auto& [name, value] : cells)
            texts.emplace_back(header ? name : value);
    }
    return texts;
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
    std::vector<storage::CsvRow> table{csvOf({}, true)};
    ExitStatus status = ExitStatus::Done;
    for (const std::string& file : files) {
        const Row row = check(file, options);
        status = std::max(status, statusOf(row.report.verdict, requireOptimal));
        if (format == Format::Csv)
            table.push_back(csvOf(row, false));
        else
            print(format == Format::Json ? jsonOf(row) : textOf(row));
    }
    if (format == Format::Csv)
        print(storage::csvTable(table));
    return status;
} catch (const ClosedPipe&) {
    // Exit with an error: some lists were never checked.
    return ExitStatus::Trouble;
}

} // namespace hanoi::cli
