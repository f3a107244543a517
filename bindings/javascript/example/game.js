import Phaser from "phaser";
import { LedgePlugin } from "ledge/phaser";

class Play extends Phaser.Scene {
    preload() {
        this.load.tilemapTiledJSON("level", "level.json").image("tiles", "tiles.png");
    }

    create() {
        const map = this.make.tilemap({ key: "level" });
        const tiles = map.addTilesetImage(map.tilesets[0].name, "tiles");
        for (const { name } of map.layers) map.createLayer(name, tiles);

        const level = this.ledge.useTilemap(map);
        for (const lift of level.map.objects().filter(({ role }) => role === "moving_platform")) {
            this.ledge.follow(this.add.rectangle(0, 0, lift.box.w, lift.box.h, 0x8b5a2b), lift);
        }
        const { spawn, tileSize } = level.map.info;
        const sprite = this.add.rectangle(spawn.x, spawn.y, 0.7 * tileSize.x, tileSize.y, 0xff4500);
        this.hero = this.ledge.add(sprite.setOrigin(0.5, 1));

        this.keys = this.input.keyboard.createCursorKeys();
        this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(sprite);
    }

    update() {
        const { left, right, up, down, space } = this.keys;
        this.hero.input = { x: right.isDown - left.isDown, y: down.isDown - up.isDown, jump: space.isDown };
    }
}

const plugins = { scene: [{ key: "ledge", plugin: LedgePlugin, mapping: "ledge" }] };
window.game = new Phaser.Game({ width: 960, height: 480, backgroundColor: "#8cf", scene: Play, plugins });
