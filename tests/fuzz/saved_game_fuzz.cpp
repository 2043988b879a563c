#include "app/storage/game_file.h"
#include "tests/fuzz/fuzz.h"

using namespace hanoi;
using namespace hanoi::storage;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::optional<Game> game;
    try {
        game = decodeGame(QByteArray(asText(data, size).data(), static_cast<qsizetype>(size)));
    } catch (const FileError&) {
        return 0;
    }
    require(decodeGame(encodeGame(*game)) == *game);
    return 0;
}
