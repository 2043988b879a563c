#pragma once

#include "common/settings.h"

namespace hanoi {

/// A player's place in `names` says which folder is theirs, so a name is never taken out of it.
class PlayerList : public hanoi::Settings {
    Q_OBJECT
    HANOI_SETTING(QStringList, names, {})
    HANOI_SETTING(QStringList, removed, {})
    HANOI_SETTING(int, lastPlayer, 0)

    explicit PlayerList(const QString& path) { load(path); }
};

/// The people who share this log-in. The first one's files are in the data folder itself, so someone who plays alone
/// needs no name and no list.
class Players : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QVariantList all READ all NOTIFY changed)
    Q_PROPERTY(bool several READ several NOTIFY changed)
    Q_PROPERTY(int current MEMBER m_current WRITE choose NOTIFY switched)
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    explicit Players(QString dataFolder);

    /// The current player's.
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString name() const { return names()[m_current]; }

    /// Each one's `index` and `name`.
    [[nodiscard]] QVariantList all() const;
    [[nodiscard]] bool several() const { return all().size() > 1; }

    void choose(int index);

    /// Picks up what other windows have changed.
    Q_INVOKABLE void reload();

    /// Turns to the player with this name, who is new unless there is one, or was one.
    Q_INVOKABLE void add(const QString& name);

    /// Returns false for a name that is empty or another player's.
    Q_INVOKABLE bool rename(int index, const QString& name);

    /// Hides a player other than the current one. Their files stay, and adding the name brings them back.
    Q_INVOKABLE void remove(int index);

signals:
    void changed();
    void switched();

private:
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] int indexOf(const QString& name) const;
    [[nodiscard]] bool isListed(int index) const;

    QString m_dataFolder;
    std::optional<PlayerList> m_list;
    int m_current = 0;
};

} // namespace hanoi
