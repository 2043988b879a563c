#include "journey/itinerary.h"

#include "app/storage/document.h"
#include "app/storage/files.h"
#include "app/storage/records.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hanoi {
namespace {

QString translated(const QJsonValue& text) {
    return QCoreApplication::translate("Puzzles", text.toString().toUtf8().constData());
}

Itinerary readItinerary() {
    const QJsonDocument file = QJsonDocument::fromJson(storage::readFile(":/journey.json", storage::maxDocumentBytes));
    Itinerary result;
    for (const QJsonValue chapter : file["chapters"].toArray()) {
        for (const QJsonValue stop : chapter["puzzles"].toArray()) {
            result.stops.push_back({translated(stop["name"]), storage::puzzleFrom(stop["puzzle"].toString()),
                                    stop["par"].toInt(), result.chapters.size()});
        }
        result.chapters.push_back({translated(chapter["name"]), translated(chapter["idea"])});
    }
    return result;
}

} // namespace

const Itinerary& itinerary() {
    static const Itinerary whole = readItinerary();
    return whole;
}

const JourneyStop* stopOf(const Game& game) {
    if (game.origin() != storage::journeyOrigin(game.puzzle()).toStdString())
        return nullptr;
    const auto found = std::ranges::find(itinerary().stops, game.puzzle(), &JourneyStop::puzzle);
    return found == itinerary().stops.end() ? nullptr : &*found;
}

} // namespace hanoi
