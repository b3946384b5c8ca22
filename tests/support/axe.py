from playwright.sync_api import Page

from .server import ROOT

_RUN = """async () => {
  document.querySelector("dialog[open]")?.getAnimations().forEach((rise) => rise.finish());
  return (await axe.run({ resultTypes: ["violations"] })).violations;
}"""


def serious_faults(page: Page) -> list[str]:
    """What axe finds wrong with the page, if it rates it serious or critical."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    return [
        f"{fault['id']} at {node['target']}: {node['failureSummary']}"
        for fault in page.evaluate(_RUN)
        if fault["impact"] in {"serious", "critical"}
        for node in fault["nodes"]
    ]
