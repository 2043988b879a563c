#include "common/preferences.h"

#include <QMetaProperty>
#include <QSettings>

namespace hanoi {

using namespace std::chrono_literals;

Preferences::Preferences(QString path) : m_path(std::move(path)) {
    const QSettings settings(m_path, QSettings::IniFormat);
    const QVariantMap defaults = values();
    for (const auto& [key, fallback] : defaults.asKeyValueRange()) {
        if (QVariant stored = settings.value(key); stored.convert(fallback.metaType()))
            setProperty(key.toLatin1(), stored);
    }
    m_saved = values();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(800ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &Preferences::save);
    connect(this, &Preferences::changed, this, [this] {
        if (!m_saveTimer.isActive())
            m_saveTimer.start();
    });
}

QVariantMap Preferences::values() const {
    QVariantMap result;
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        const QMetaProperty setting = staticMetaObject.property(index);
        result[QLatin1String(setting.name())] = setting.read(this);
    }
    return result;
}

void Preferences::save() {
    const QVariantMap current = values();
    if (current == m_saved)
        return;
    QSettings settings(m_path, QSettings::IniFormat);
    settings.setValue("version", settings.value("version", 1));
    // Only what changed here, so as not to undo what another window has set.
    for (const auto& [key, value] : current.asKeyValueRange()) {
        if (value != m_saved.value(key))
            settings.setValue(key, value);
    }
    m_saved = current;
}

} // namespace hanoi
