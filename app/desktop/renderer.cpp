#include "app/desktop/renderer.h"

#include <QDir>
#include <QQuickWindow>

#include <algorithm>

namespace hanoi {
namespace {

bool hasGraphicsHardware() {
#ifdef Q_OS_LINUX
    const bool forwardedDisplay = qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") && !qgetenv("DISPLAY").startsWith(':');
    if (forwardedDisplay || qEnvironmentVariableIsSet("XRDP_SESSION") || qEnvironmentVariableIsSet("VNCDESKTOP") ||
        qEnvironmentVariableIntValue("LIBGL_ALWAYS_SOFTWARE") != 0)
        return false;
    // Virtual machines' adapters often have a render node with no acceleration behind it.
    const QStringList emulated{"vgem", "vkms", "virtio_gpu", "virtio-pci", "vmwgfx", "qxl", "vboxvideo", "hyperv_drm"};
    const auto accelerates = [&emulated](const QFileInfo& node) {
        const QString driver = QFileInfo("/sys/class/drm/" + node.fileName() + "/device/driver").symLinkTarget();
        return node.isWritable() && !driver.isEmpty() && !emulated.contains(QFileInfo(driver).fileName());
    };
    return QFileInfo::exists("/dev/nvidiactl") ||
           std::ranges::any_of(QDir("/dev/dri").entryInfoList({"renderD*"}, QDir::System), accelerates);
#else
    return true;
#endif
}

} // namespace

void chooseRenderer() {
    const bool chosenAlready = qEnvironmentVariableIsSet("QT_QUICK_BACKEND") ||
                               qEnvironmentVariableIsSet("QSG_RHI_BACKEND") ||
                               qEnvironmentVariableIsSet("QMLSCENE_DEVICE");
    if (chosenAlready || hasGraphicsHardware())
        return;
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // Or the X11 plugin would load the OpenGL driver all the same.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
}

} // namespace hanoi
