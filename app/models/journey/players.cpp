#include "journey/players.h"

namespace hanoi {

Players::Players(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {
    reload();
    if (isListed(m_list->lastPlayer))
        m_current = m_list->lastPlayer;
}

void Players::reload() {
    m_list.emplace(m_dataFolder + "/players.ini");
    emit changed();
}

QString Players::folder() const {
    return m_current == 0 ? m_dataFolder : m_dataFolder + "/players/" + QString::number(m_current + 1);
}

QStringList Players::names() const {
    QStringList result = m_list->names;
    while (result.size() <= m_current)
        result << tr("Player %1").arg(result.size() + 1);
    return result;
}

int Players::indexOf(const QString& name) const {
    const QStringList known = names();
    const auto found = std::ranges::find_if(
        known, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return found == known.end() ? -1 : static_cast<int>(found - known.begin());
}

bool Players::isListed(int index) const {
    return index >= 0 && index < names().size() && !m_list->removed.contains(names()[index]);
}

QVariantList Players::all() const {
    QVariantList result;
    for (int index = 0; index < names().size(); ++index) {
        if (isListed(index))
            result << QVariantMap{{"index", index}, {"name", names()[index]}};
    }
    return result;
}

void Players::choose(int index) {
    if (index == m_current || !isListed(index))
        return;
    m_current = index;
    m_list->set(&PlayerList::lastPlayer, index);
    emit switched();
    emit changed();
}

void Players::add(const QString& name) {
    const QString tidy = name.simplified();
    if (tidy.isEmpty())
        return;
    if (indexOf(tidy) < 0)
        m_list->set(&PlayerList::names, names() << tidy);
    QStringList removed = m_list->removed;
    removed.removeAll(names()[indexOf(tidy)]);
    m_list->set(&PlayerList::removed, removed);
    choose(indexOf(tidy));
}

bool Players::rename(int index, const QString& name) {
    const QString tidy = name.simplified();
    if (!isListed(index) || tidy.isEmpty() || (indexOf(tidy) >= 0 && indexOf(tidy) != index))
        return false;
    QStringList renamed = names();
    renamed[index] = tidy;
    m_list->set(&PlayerList::names, renamed);
    emit changed();
    return true;
}

void Players::remove(int index) {
    if (index == m_current || !isListed(index))
        return;
    m_list->set(&PlayerList::removed, m_list->removed + QStringList{names()[index]});
    emit changed();
}

} // namespace hanoi
