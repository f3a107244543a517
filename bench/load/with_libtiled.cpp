#include "bench.hpp"

#include <libtiled/map.h>
#include <libtiled/mapreader.h>
#include <libtiled/tilelayer.h>
#include <libtiled/varianttomapconverter.h>

#include <QFile>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <iostream>

namespace bench {
namespace {

std::unique_ptr<Tiled::Map> read_map(const QString& path) {
    if (!path.endsWith(".json")) return Tiled::MapReader().readMap(path);
    // libtiled leaves the parsing of JSON to Qt.
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return nullptr;
    const QVariant tree = QJsonDocument::fromJson(file.readAll()).toVariant();
    return Tiled::VariantToMapConverter().toMap(tree, QFileInfo(path).dir());
}

std::uint64_t checksum_of(const Tiled::TileLayer& layer, int index) {
    std::uint64_t checksum = 0;
    for (int row = 0; row < layer.height(); ++row) {
        for (int column = 0; column < layer.width(); ++column) {
            const Tiled::Cell& cell = layer.cellAt(column, row);
            const std::uint32_t flip = cell.flippedHorizontally() ? 0x8000'0000 : 0;
            if (!cell.isEmpty())
                checksum +=
                    weigh(index, column, row, static_cast<std::uint32_t>(cell.tileId() + 1) | flip);
        }
    }
    return checksum;
}

} // namespace

Load load_with_libtiled(const std::string& path) {
    // Its tilesets need an application, whose start is not timed.
    qputenv("QT_QPA_PLATFORM", "minimal");
    qputenv("XDG_RUNTIME_DIR", QFileInfo(QString::fromStdString(path)).path().toUtf8());
    std::string name = "bench_load";
    char* argument = name.data();
    int count = 1;
    const QGuiApplication application(count, &argument);

    const Stopwatch stopwatch;
    const std::unique_ptr<Tiled::Map> map = read_map(QString::fromStdString(path));
    Load load{stopwatch.nanoseconds() / 1e6};
    if (!map) {
        std::cerr << path << ": libtiled could not read it\n";
        return load;
    }
    for (int index = 0; index < map->layerCount(); ++index)
        load.checksum += checksum_of(*map->layerAt(index)->asTileLayer(), index);
    return load;
}

} // namespace bench
