#include "journey/journey.h"

#include "play/play_words.h"

namespace hanoi {

Journey::Journey(const Places& places, GameModel& game, GameKeeper& /*keeper*/, Desk& desk)
    : m_game(game), m_records(places.dataFolder) {
    connect(&m_records, &RecordBook::failed, &desk, &Desk::complain);
}

bool Journey::takesText(const QString& /*line*/) {
    return false;
}

void Journey::follow(const Event& event) {
    m_recordNews = event.kind == Event::Kind::Won ? m_records.addWin(m_game.game()) : QString();
}

Message Journey::message() {
    Message message = PlayWords::win(m_game.game());
    if (!m_recordNews.isEmpty())
        message.detail += u' ' + m_recordNews;
    if (const int disks = m_game.disks(); m_game.begun() && disks < maxDisks)
        message.offers = {{tr("One more disk"), [this, disks] { m_game.start(Puzzle::classic(disks + 1)); }, true}};
    return message;
}

} // namespace hanoi
