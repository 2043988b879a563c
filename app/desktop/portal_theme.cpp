#include "app/desktop/portal_theme.h"

#include "app/desktop/palette.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

namespace hanoi {
namespace {

constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String settings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearance("org.freedesktop.appearance");
constexpr QLatin1String colourScheme("color-scheme");
constexpr uint prefersDark = 1;

} // namespace

PortalTheme::PortalTheme() : m_original(QApplication::palette()) {
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage read = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", portalPath, settings, "Read");
    read.setAutoStartService(false);
    bus.callWithCallback(read << QString(appearance) << QString(colourScheme), this, SLOT(apply(QDBusVariant)));
    bus.connect({}, portalPath, settings, "SettingChanged", this, SLOT(follow(QString, QString, QDBusVariant)));
}

void PortalTheme::follow(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearance && key == colourScheme)
        apply(value);
}

void PortalTheme::apply(const QDBusVariant& scheme) {
    // Read() wraps its answer twice, and the signal once.
    if (scheme.variant().canConvert<QDBusVariant>())
        apply(scheme.variant().value<QDBusVariant>());
    else
        QApplication::setPalette(scheme.variant().toUInt() == prefersDark ? dialogPalette(true) : m_original);
}

} // namespace hanoi
