#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QTimer>
#include <QVariantMap>

/// Declares a member of a Settings class, with a property and a signal of its own. Its name is its key in the
/// settings file, so a name that has been released must stay.
#define HANOI_SETTING(Type, name, initial)                                                                             \
    Q_PROPERTY(Type name MEMBER name NOTIFY name##Changed)                                                             \
public:                                                                                                                \
    Type name = initial;                                                                                               \
    Q_SIGNAL void name##Changed();

namespace hanoi {

/// A group of values that are remembered between runs. All groups share one file.
class Settings : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    ~Settings() override { save(); }

    /// Changes a setting from C++, and sends its signal.
    template <typename Group, typename Value>
    void set(Value Group::* setting, const std::type_identity_t<Value>& value) {
        static_cast<Group*>(this)->*setting = value;
        signalChanges();
    }

protected:
    /// For the group's constructor to call, since its settings don't exist before that.
    void load(const QString& path);

private:
    Q_SLOT void noteChange();
    void signalChanges();
    [[nodiscard]] QVariantMap values() const;
    void save();

    QString m_path;
    QVariantMap m_known; ///< The values as of the last signal.
    QVariantMap m_saved;
    QTimer m_saveTimer;
};

} // namespace hanoi
