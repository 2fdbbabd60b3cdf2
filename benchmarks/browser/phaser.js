// Phaser's half of the equal scenes; scene.py describes them. It loads what our launcher loads.

const { images, fonts, sprites, backdrop, movers, framesPerScore, map, hud } = window.plan;
const asked = new URLSearchParams(location.search);
const [WIDTH, HEIGHT] = [1600, 900];

class Scene extends Phaser.Scene {
  preload() {
    for (const path of images) this.load.image(path, path);
    for (const [name, path] of Object.entries(fonts)) this.load.font(name, path);
  }

  create() {
    for (const [name, { image, rect }] of Object.entries(sprites)) {
      this.textures.get(image).add(name, 0, ...rect);
    }
    this.picture(backdrop, 0, 0).setOrigin(0).setDisplaySize(WIDTH, HEIGHT);
    const hasMap = asked.get("scene") === "tiles";
    if (hasMap) this.addMap();
    this.speed = hasMap ? map.speed : 0;
    this.movers = (hasMap ? [] : movers).map((mover) => ({
      ...mover,
      image: this.picture(mover.name, mover.x, mover.y).setAlpha(mover.alpha),
    }));
    const style = { fontFamily: "body", fontSize: 32, stroke: "#160c28", strokeThickness: 6 };
    this.add.text(200, 40, "Lives 3", style).setOrigin(0.5);
    this.add.text(800, 40, "Level 1", style).setOrigin(0.5);
    this.score = this.add.text(1400, 40, "", style).setOrigin(0.5);
    for (const each of this.children.list) if (each !== this.tiles) each.setScrollFactor(0);
    this.frames = 0;
    this.game.events.once("postrender", () => (document.body.dataset.state = "playing"));
  }

  update(_, elapsed_ms) {
    const elapsed_s = elapsed_ms / 1000;
    for (const { image, speed_x, speed_y, spin } of this.movers) {
      image.x = (image.x + speed_x * elapsed_s + WIDTH) % WIDTH;
      image.y = (image.y + speed_y * elapsed_s + HEIGHT) % HEIGHT;
      image.angle += spin * elapsed_s;
    }
    this.cameras.main.scrollX += this.speed;
    this.score.setText(`Score ${Math.floor(++this.frames / framesPerScore)}`);
  }

  addMap() {
    const tilemap = this.make.tilemap({ data: map.rows, tileWidth: map.tile, tileHeight: map.tile });
    const tileset = tilemap.addTilesetImage("tiles", map.sheet, map.tile, map.tile);
    this.tiles = tilemap.createLayer(0, tileset, 0, 0, asked.has("gpu"));
    const { image, border, density } = sprites[hud.panel];
    const size = [300 * density, 120 * density];
    const panel = this.add.nineslice(20, 80, image, hud.panel, ...size, ...Array(4).fill(border));
    panel.setOrigin(0).setScale(1 / density);
    for (const life of [0, 1, 2]) this.picture(hud.life, 100 + 70 * life, 140);
  }

  picture(name, x, y) {
    const { image, origin, density } = sprites[name];
    const picture = this.add.image(x, y, image, name);
    return picture.setDisplayOrigin(...origin).setScale(1 / density);
  }
}

const type = asked.get("renderer") === "webgl" ? Phaser.WEBGL : Phaser.CANVAS;
new Phaser.Game({ type, width: WIDTH, height: HEIGHT, banner: false, scene: Scene });
