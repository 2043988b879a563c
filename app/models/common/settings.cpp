#include "common/settings.h"

#include "app/storage/files.h"

#include <QMetaProperty>
#include <QSettings>

namespace hanoi {
namespace {

using namespace std::chrono_literals;

QList<QMetaProperty> settingsOf(const QObject& group) {
    QList<QMetaProperty> settings;
    for (int index = Settings::staticMetaObject.propertyCount(); index < group.metaObject()->propertyCount(); ++index)
        settings << group.metaObject()->property(index);
    return settings;
}

} // namespace

void Settings::load(const QString& path) {
    m_path = path;
    const QSettings file(m_path, QSettings::IniFormat);
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("noteChange()"));
    for (const QMetaProperty& setting : settingsOf(*this)) {
        if (QVariant stored = file.value(setting.name()); stored.convert(setting.metaType()))
            setting.write(this, stored);
        connect(this, setting.notifySignal(), this, slot);
    }
    m_saved = m_known = values();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(800ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &Settings::save);
}

void Settings::noteChange() {
    m_known = values();
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void Settings::signalChanges() {
    for (const QMetaProperty& setting : settingsOf(*this)) {
        if (setting.read(this) != m_known.value(QLatin1String(setting.name())))
            setting.notifySignal().invoke(this);
    }
}

QVariantMap Settings::values() const {
    QVariantMap result;
    for (const QMetaProperty& setting : settingsOf(*this))
        result[QLatin1String(setting.name())] = setting.read(this);
    return result;
}

void Settings::save() {
    if (m_known == m_saved)
        return;
    // QSettings would wait for another window's lock, on the drawing thread.
    if (QLockFile lock(m_path + ".lock"); !storage::claim(lock)) {
        m_saveTimer.start();
        return;
    }
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("version", file.value("version", 1));
    // Write only what changed here, so as not to undo what another window has set.
    for (const auto& [key, value] : m_known.asKeyValueRange()) {
        if (value != m_saved.value(key))
            file.setValue(key, value);
    }
    m_saved = m_known;
}

} // namespace hanoi
