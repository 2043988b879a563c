#pragma once

#include <QQmlEngine>

namespace hanoi {

/// Lets QML reach an object that C++ made, by the name of its class. The object must outlive the QML engine.
template <typename Model>
class Singleton {
public:
    /// Qt calls this for a class that is marked QML_SINGLETON.
    static Model* create(QQmlEngine* /*engine*/, QJSEngine* /*scripts*/) {
        auto* model = static_cast<Model*>(latest);
        QJSEngine::setObjectOwnership(model, QJSEngine::CppOwnership);
        return model;
    }

protected:
    Singleton() { latest = this; }

private:
    static inline Singleton* latest = nullptr;
};

} // namespace hanoi
