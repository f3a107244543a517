// Runs in Tiled ahead of the extension. It prints what the extension shows the user, in place of
// dialogs that would wait for a click, and once a map is open it performs the steps in LEDGE_STEPS.
(function (global) {
    const real = global.tiled;
    const say = (...words) => console.log(`> ${words.join(" ").replace(/\n/g, " / ")}`);
    const issues = [];
    const issue = (kind) => (text, activated) => {
        say(kind, text);
        issues.push(activated);
    };
    let tool = null;
    const spies = {
        alert: (text) => say("alert", text),
        error: issue("error"),
        warn: issue("warning"),
        registerTool(name, definition) {
            tool = definition;
            return real.registerTool(name, definition);
        },
    };
    global.tiled = new Proxy({}, { get: (_, name) => spies[name] || real[name] });

    const steps = {
        trigger: (action) => real.trigger(action),
        hover: (x, y) => tool.mouseMoved(x, y, 0),
        // As a later Tiled would tell of them.
        project(path) {
            spies.projectFilePath = path;
        },
        world(fileName, has) {
            const loaded = { fileName, containsMap: (map) => map.endsWith(has) };
            spies.worlds = (spies.worlds || []).concat([loaded]);
        },
        leave: () => tool.mouseLeft(),
        click: (x, y) => tool.mousePressed(1, x, y, 0),
        retype(id, type) {
            for (const layer of real.activeAsset.layers.filter((each) => each.isObjectLayer))
                for (const object of layer.objects) if (object.id === id) object.type = type;
        },
        visit(index) {
            issues[index]();
            const { x, y } = real.activeAsset.selectedArea.boundingRect;
            say("selected", x, y);
        },
    };
    let started = false;
    real.activeAssetChanged.connect((asset) => {
        if (!asset || started) return;
        started = true;
        try {
            const all = JSON.parse(new Process().getEnv("LEDGE_STEPS"));
            for (const [name, ...values] of all) steps[name](...values);
        } catch (error) {
            say("exception", error);
        }
        say("done");
    });
})(this);
