#include "app/storage/list_loading.h"

#include "app/storage/files.h"
#include "app/storage/game_file.h"
#include "core/movelist/judge.h"
#include "core/movelist/reader.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hanoi::storage {
namespace {

constexpr std::size_t chunkBytes = std::size_t{256} << 10U;
constexpr std::size_t movesPerProgress = std::size_t{1} << 16U;
constexpr double readingShare = 0.5;

LoadedList read(std::string_view text, const movelist::Options& options, const std::function<void(double)>& replay) {
    LoadedList list;
    movelist::Reader reader(options);
    const auto tooLong = [&] {
        return std::ssize(text) > maxListBytes || (replay && reader.movesListed() > maxListMoves);
    };
    for (std::size_t done = 0; done < text.size() && !reader.refused() && !tooLong(); done += chunkBytes) {
        if (options.stop.stop_requested())
            return list;
        if (replay)
            replay(readingShare * static_cast<double>(done) / static_cast<double>(text.size()));
        reader.feed(text.substr(done, chunkBytes));
    }
    const movelist::Report report = tooLong() ? movelist::Report() : reader.finish();
    list.tooLong = tooLong();
    list.report = list.tooLong ? movelist::Report() : report;
    if (!replay || list.report.verdict == movelist::Verdict::Unreadable || !report.puzzle)
        return list;

    Game& game = list.game.emplace(*report.puzzle);
    game.help().moveList = true;
    for (std::size_t move = 0; move < report.kept.size() && !options.stop.stop_requested(); ++move) {
        if (move % movesPerProgress == 0)
            replay(readingShare +
                   ((1 - readingShare) * static_cast<double>(move) / static_cast<double>(report.kept.size())));
        game.play(report.kept[move].from, report.kept[move].to);
    }
    return list;
}

} // namespace

LoadedList loadMoveList(const ListSource& source, movelist::Options options,
                        const std::function<void(double fraction)>& replay) {
    options.movesToKeep = replay ? maxListMoves : movesPerProgress;
    LoadedList list;
    try {
        const QByteArray bytes = source.path.isEmpty() ? source.text : readFile(source.path, maxListBytes);
        if (!looksLikeSavedGame(bytes.left(4096)))
            return read({bytes.constData(), static_cast<std::size_t>(bytes.size())}, options, replay);
        Game game = decodeGame(bytes);
        list.report = movelist::reportOn(game, options);
        list.help = game.help();
        game.help().moveList = true;
        game.seek(list.report.moves);
        if (replay && list.report.verdict != movelist::Verdict::Unreadable)
            list.game = std::move(game);
    } catch (const FileError& error) {
        list.fileError = error.message();
    }
    return list;
}

LoadedList loadOneOfMany(const ListSource& source, movelist::Options options,
                         const std::function<void(double fraction)>& replay) {
    using enum movelist::Fault::Kind;
    if (QFileInfo(source.path).isDir())
        return {.report = {},
                .game = {},
                .help = {},
                .fileError = QCoreApplication::translate("Files", "The folder has no file of its own.")};
    LoadedList list = loadMoveList(source, options, replay);
    const std::optional<movelist::Fault>& fault = list.report.fault;
    if (!fault || (fault->kind != NoMoves && fault->kind != UnknownRods) || (options.pattern.empty() && !options.rods))
        return list;
    options.pattern.clear();
    options.rods.reset();
    options.moreRods.clear();
    list = loadMoveList(source, options, replay);
    list.misfit = true;
    return list;
}

} // namespace hanoi::storage
