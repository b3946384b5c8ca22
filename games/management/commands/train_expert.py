from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any
from zipfile import BadZipFile

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.management.lines import positive

LARGEST_SCALE = 1000
CHECKPOINT_SECONDS = 120


class Command(BaseCommand):
    help = (
        "Train the expert from nothing by self-play, then fit its chances to real games. "
        "Run it again to carry on from its checkpoint, which is kept beside the output."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "output", type=Path, help="the file to write; the expert reads games/expert/weights.npz"
        )
        parser.add_argument(
            "--scale",
            default=1,
            type=partial(positive, most=LARGEST_SCALE),
            help="multiplies the number of games; 1, the default, takes about seven hours",
        )
        parser.add_argument(
            "--refine", action="store_true", help="go on from the shipped weights, not from nothing"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        output: Path = options["output"]
        if output.is_dir() or not output.parent.is_dir():
            raise CommandError(f"{output} must name a file in a folder that exists.")
        checkpoint = output.with_name(f"{output.name}.checkpoint")
        try:
            self._train(output, checkpoint, options)
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to carry on from the checkpoint.") from None
        except OSError as error:
            raise CommandError(f"Could not use {error.filename}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {output}.")

    def _train(self, output: Path, checkpoint: Path, options: dict[str, Any]) -> None:
        # Imported late, so that only a process that trains pays for Numba.
        from games.expert.model import shipped
        from games.expert.training import Trainer

        trainer = Trainer(options["scale"], shipped() if options["refine"] else None)
        if checkpoint.exists():
            try:
                trainer.resume(checkpoint)
            except (ValueError, KeyError, EOFError, BadZipFile) as error:
                raise CommandError(
                    f"{checkpoint} is not a checkpoint of this run. Delete it to start again. "
                    f"({error})"
                ) from error
        trainer.save(checkpoint)

        self.stderr.style_func, self.stderr.ending = None, ""
        saved_at = monotonic()
        phases = {"Training": trainer.training_games, "Calibrating": trainer.total_games}
        start = 0
        for name, end in phases.items():
            done = max(0, min(trainer.games, end) - start)
            with tqdm(
                desc=name,
                total=end - start,
                initial=done,
                unit="game",
                file=self.stderr,
                disable=not options["verbosity"],
            ) as bar:
                while trainer.games < end:
                    trainer.play_a_game()
                    bar.update()
                    if monotonic() - saved_at > CHECKPOINT_SECONDS:
                        trainer.save(checkpoint)
                        saved_at = monotonic()
                        if trainer.games < trainer.training_games:
                            bar.set_postfix(trainer.win_rates())
            start = end
        trainer.model().save(output)
        checkpoint.unlink()
