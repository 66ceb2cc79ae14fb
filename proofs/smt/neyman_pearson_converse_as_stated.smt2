; Neyman_Pearson_converse_as_stated
; b/a >= (1 - b)/(1 - a), given 0 < a < 1; 0 < b < 1; a != 1 - a
; The counterexample satisfies the givens and not the claim.
(set-logic QF_NRA)
(set-info :status sat)
(define-fun v_a () Real (/ 1.0 3.0))
(define-fun v_b () Real (/ 1.0 4.0))
(assert (and (< 0.0 v_a) (< v_a 1.0)))
(assert (and (< 0.0 v_b) (< v_b 1.0)))
(assert (distinct v_a (- 1.0 v_a)))
(assert (not (and true (and (distinct v_a 0.0) (distinct (- 1.0 v_a) 0.0) (>= (/ v_b v_a) (/ (- 1.0 v_b) (- 1.0 v_a)))))))
(check-sat)
