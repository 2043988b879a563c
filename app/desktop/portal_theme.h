#pragma once

#include <QDBusVariant>
#include <QPalette>

namespace hanoi {

/// Darkens the application's palette while the desktop's settings portal asks for dark. Qt does so itself from 6.5;
/// before that it knows nothing of GNOME's switch.
class PortalTheme : public QObject {
    Q_OBJECT

public:
    PortalTheme();

private slots:
    void follow(const QString& group, const QString& key, const QDBusVariant& value);
    void apply(const QDBusVariant& scheme);

private:
    QPalette m_original;
};

} // namespace hanoi
