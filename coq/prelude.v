(* What every proof may rely on. It requires no library, so any Coq from 8.12 on reads it. *)

(* Things, events and numbers are all entities. There is at least one: the number 0. *)
Parameter Entity : Type.

(* The logic is classical. *)
Axiom classic : forall P : Prop, P \/ ~ P.

Lemma by_contradiction : forall P : Prop, (~ P -> False) -> P.
Proof.
  intros P refutation.
  destruct (classic P) as [yes | no]; [exact yes | destruct (refutation no)].
Qed.

(* A number is given by its digits before and after the point, with no zero to spare at
   either end: 12.5 is [number (1 :: 2 :: nil) (5 :: nil)]. *)
Parameter number : list nat -> list nat -> Entity.

Fixpoint compare_digits (a b : list nat) : comparison :=
  match a, b with
  | nil, nil => Eq
  | nil, _ => Lt
  | _, nil => Gt
  | cons x a', cons y b' =>
      match Nat.compare x y with Eq => compare_digits a' b' | order => order end
  end.

(* The longer whole part is the greater; equal lengths go by the first digit that differs. *)
Definition order (w f w' f' : list nat) : comparison :=
  compare_digits (cons (length w) (app w f)) (cons (length w') (app w' f')).

Inductive Below : Entity -> Entity -> Prop :=
  below : forall w f w' f', order w f w' f' = Lt -> Below (number w f) (number w' f').

Definition UpTo (m n : Entity) : Prop := m = n \/ Below m n.

(* Addition of whole numbers as it is done on paper, from the last digit. *)
Fixpoint backwards (a : list nat) : list nat :=
  match a with nil => nil | cons x a' => app (backwards a') (cons x nil) end.

Fixpoint add_carry (carry : nat) (b : list nat) : list nat :=
  match b, carry with
  | nil, 0 => nil
  | nil, _ => cons carry nil
  | cons y b', _ => cons (Nat.modulo (carry + y) 10) (add_carry (Nat.div (carry + y) 10) b')
  end.

Fixpoint add_digits (carry : nat) (a b : list nat) : list nat :=
  match a, b with
  | nil, _ => add_carry carry b
  | _, nil => add_carry carry a
  | cons x a', cons y b' =>
      cons (Nat.modulo (carry + x + y) 10) (add_digits (Nat.div (carry + x + y) 10) a' b')
  end.

Inductive Sum : Entity -> Entity -> Entity -> Prop :=
  adds_up : forall a b c,
    add_digits 0 (backwards a) (backwards b) = backwards c ->
    Sum (number a nil) (number b nil) (number c nil).

(* Settle a comparison or a sum of numerals by computing it. *)
Ltac compare_numbers :=
  solve [ apply below; reflexivity | apply adds_up; reflexivity
        | left; reflexivity | right; apply below; reflexivity ].

(* Leave the current sub-goal open, and turn to the next. *)
Ltac set_aside := cycle 1.
